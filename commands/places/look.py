from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Choice, Command, Context, Things
from ...engine.parsing.lexicon import NAME, NOUN
from ...engine.parsing.nouns import Nouns
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.parsing.unnamed import is_told_of, sentence_with
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.places.ways import open_exits, way_to
from ...engine.systems.story.relations import RELATIONS
from ...engine.systems.talk.small_talk import DETAILS
from ...engine.world import Character, Entity
from ...engine.world.perception import is_lit
from ...engine.world.words import quote
from ...events.places.examine import ExamineEvent
from ...events.places.look import LookEvent
from .go import GoCommand


def _worth_a_look(actor: Character, thing: Entity) -> int:
    """What people carry comes last."""
    return thing is not actor and 1 + (carrier_of(thing) is None)


class _InView(Things):
    def choices(self, context: Context) -> list[Choice]:
        """What can be found by touch is not offered to the eye."""
        return [] if context.world[DETAILS] and not is_lit(context.actor) else super().choices(context)


def _places_in_view(actor: Character) -> list[Entity]:
    here = [actor.place] if actor.place is not None and actor.world[DETAILS] else []
    return [*(way.to for way in open_exits(actor).values() if way.to), *here]


def _is_scenery(context: Context, span: Span, found: Match) -> bool:
    """At West of House, the house is not the place; nor at the Moon Pool is the pool that its description tells of."""
    place, word = context.actor.place or context.actor, span.words[-1:]
    if found.likelihood:
        return found.quality < NOUN or bool(sentence_with(context, word, place))
    return found.quality < NAME and context.world[DETAILS] and is_told_of(context, word, place)


class _NextDoor(Things):
    """It is understood, but neither offered nor missed: most things that are looked at are no places."""

    def __init__(self) -> None:
        super().__init__(lambda actor, place: place is actor.place, among=_places_in_view)

    def choices(self, context: Context) -> list[Choice]:
        return []

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        # "Under bridge" is no place, though a place may be called "Under the Bridge".
        is_vague = isinstance(found, Match) and found.quality < NAME and span.words[0] in RELATIONS
        if isinstance(found, Match) and (is_vague or _is_scenery(context, span, found)):
            found = Miss(Nouns.unseen(words=quote(span.text)), span.start)
        return found._replace(at=span.start, weight=-1) if isinstance(found, Miss) else found


class LookCommand(Command):
    """Describe where you are, or something in it."""

    keyword, aliases, category, is_basic = "Look", ("l",), "Places", True
    syntax = ("", "at {item}", "{item}")
    phrasings = (
        "look around|about|here",
        "look|l|peer|peek in|inside|into|on|through|down|up|over|out|across {item}",
        "look|l|peer|peek|examine|x {direction}",
        "look|l to|out {direction}",
        "look|l|examine|x {place}",
        "look|l at|towards {place}",
        "take|have a look",
        "take|have a look around",
        "take|have a look at|in|inside {item}",
        "look|examine|x room|area|surroundings|place",
        "look at|around room|area|surroundings|place",
        "what|what's in|on|inside {item}",
        "what is in|on|inside {item}",
        "what|who is|are {item}",
        "who|what is here",
        "where am i",
        "exits",
    )
    slots = {"item": _InView(_worth_a_look, many=True), **GoCommand.slots, "place": _NextDoor()}
    placed_by = "item"
    examples = ("l", "look at well", "look in chest", "look north")
    event = LookEvent

    def make(self, context: Context, **values: Any) -> Event:
        if "place" in values:
            return LookEvent(context.actor, way_to(context.actor, values["place"]))
        if "item" in values:
            return ExamineEvent(context.actor, values["item"], titled=context.several and context.world[DETAILS])
        return LookEvent(context.actor, **values)
