from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, FreeText, Named
from ...engine.parsing.command import Offer
from ...engine.parsing.lexicon import TRAIT
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.story.frame import NAMELESS, RACE_IS_OPEN
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character
from ...engine.world.character import races
from ...engine.world.words import quote
from ...events.story.introduce import IntroduceEvent


class _Name(FreeText):
    def match(self, context: Context, span: Span) -> Match:
        """From someone who has a name, "I am cold" is only a remark."""
        return Match([span.text], TRAIT, likelihood=2 * context.actor[NAMELESS])


def _is_open(actor: Character) -> bool:
    return actor[NAMELESS] or actor[RACE_IS_OPEN]


class _Race(Named):
    def __init__(self) -> None:
        super().__init__("race", lambda actor: {race: race for race in races(actor.world)}, partial=False)

    def match(self, context: Context, span: Span) -> Any:
        # In "troll, follow me", a troll is spoken to.
        if span.start == 0 and context.world[IDIOMS] and not _is_open(context.actor):
            return Miss(self.unknown(words=quote(span.text), what=self.what), span.start, weight=-1)
        found = super().match(context, span)
        return found._replace(likelihood=int(_is_open(context.actor))) if isinstance(found, Match) else found

    def choices(self, context: Context) -> list[Choice]:
        return super().choices(context) if _is_open(context.actor) else []


class IntroduceCommand(Command):
    """Choose your name and race, in a game that leaves them to you."""

    keyword, aliases, category = "Introduce", ("name",), "Game"
    syntax = ("{name}", "{name} the {race}")
    phrasings = (
        *(
            f"{opening} {rest}"
            for opening in ("i am", "i'm|im", "call me", "my name is", "introduce myself as")
            for rest in ("{name}", "{name} the {race}", "{name} , {race}")
        ),
        "i am {race}",
        "i'm|im|choose|pick|be|become|race {race}",
        "i'll be {race}",
        "{race}",
    )
    slots = {"name": _Name("name"), "race": _Race()}
    examples = ("I am Brakka", "call me Zul the troll")
    event = IntroduceEvent

    which_race = Message("Choose your race")

    def make(self, context: Context, **values: Any) -> Event:
        name = values.get("name", "").strip('"“” ')
        return IntroduceEvent(context.actor, name.title() if name.islower() else name, values.get("race", ""))

    def offer(self, context: Context, **values: Any) -> Offer | None:
        actor = context.actor
        choices = [Choice(race, IntroduceEvent(actor, race=race)) for race in races(actor.world)]
        return Offer(self.which_race(), "I am", choices) if actor[RACE_IS_OPEN] else None
