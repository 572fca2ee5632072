from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, FreeText, Things, Unclear
from ...engine.parsing.lexicon import NOUN, PART, fitting
from ...engine.parsing.nouns import Nouns
from ...engine.parsing.slots import Match, Miss, Slot
from ...engine.parsing.tokens import Span, without_article, words_of
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...engine.world.perception import is_lit
from ...engine.world.traits import FIXED
from ...engine.world.words import quote
from ...events.space.search import SearchEvent


def hiding_place(actor: Character, thing: Entity) -> int:
    """By its looks alone, so that the choices give nothing away."""
    return thing.section == "things" and 1 + thing[FIXED]


class _Here(Slot):
    """The name of the place. It is understood, but neither offered nor missed."""

    def choices(self, context: Context) -> list[Choice]:
        return []

    def match(self, context: Context, span: Span) -> Match | Miss:
        here = fitting(without_article(span.words), [context.actor.place] if context.actor.place else ())
        if here and here[0][0][0] >= NOUN and context.world[IDIOMS]:
            return Match([here[0][1]], PART)
        return Miss(Nouns.unseen(words=quote(span.text)), span.start, weight=-1)


class SearchCommand(Command):
    """Look for hidden things, here or in something."""

    keyword, aliases, category = "Search", ("rummage",), "Places"
    syntax = ("", "{item}", "in|through|under|behind {item}")
    phrasings = (
        "search here|around|room|area",
        "search the room|area",
        "search {place}",
        "look|l|peek under|beneath|behind {item}",
        "look|search|hunt for {what}",
        "search {item} for {what}",
        "check for {what}",
    )
    slots = {"item": Things(hiding_place), "what": FreeText("thing to look for"), "place": _Here()}
    placed_by = "item"
    examples = ("search", "search straw")
    event = SearchEvent

    in_view = Message("{thing} [are] right here")

    def make(self, context: Context, **values: Any) -> Event:
        """A search finds whatever is there, so what is hoped for makes no difference."""
        sought = fitting(without_article(words_of(values.get("what", "") or "?")), context.scope)
        if sought and "item" not in values and context.world[IDIOMS] and is_lit(context.actor):
            raise Unclear(self.in_view(thing=sought[0][1]))
        return SearchEvent(context.actor, values.get("item"))
