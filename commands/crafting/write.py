from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Command, Context, FreeText, Things
from ...engine.parsing.lexicon import TRAIT
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.crafting.writing import marks
from ...engine.systems.matter.properties import SHARP
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...events.crafting.write import WriteEvent

_QUOTES = "\"'“”‘’"


def surface(actor: Character, thing: Entity) -> bool:
    return thing.section == "things" and not marks(thing)


def _is_a_name(context: Context, span: Span) -> bool:
    return isinstance(Things().match(context, span), Match)


class _Words(FreeText):
    no_words = Message("Say what to carve, and on what")

    def match(self, context: Context, span: Span) -> Match | Miss:
        """In "write in diary", what to write is yet to come."""
        is_carved = span.line.words[span.start - 1] == "carve" and span.end == len(span.line.words)
        if is_carved and context.world[IDIOMS] and _is_a_name(context, span):
            return Miss(self.no_words(), span.start, weight=-1)
        first, rest = span.line.keys[span.start], span.after(1)
        if first in ("with", "on", "in") and context.world[IDIOMS] and rest.words and _is_a_name(context, rest):
            return Miss(self.no_words(), span.start, weight=-1)
        return Match([span.text], TRAIT, int(first not in ("on", "in")))


class WriteCommand(Command):
    """Write on anything, with something that marks it or carves it."""

    keyword, aliases, category = "Write", ("carve", "inscribe", "engrave", "scribble"), "Crafting"
    syntax = ("{text} on|in|into|onto {item}", "{text} on|in|into|onto {item} with|using {tool}")
    phrasings = ("write on|in {item} {text}", "write on|in {item} with {tool} {text}")
    slots = {
        "text": _Words("words"),
        "item": Things(surface),
        "tool": Things(lambda actor, thing: 2 * marks(thing) + thing[SHARP]),
    }
    examples = ('write "keep out" on door', "carve north on oak with knife")
    event = WriteEvent

    def make(self, context: Context, **values: Any) -> Event:
        text = values.pop("text")
        text = context.actor.name if text.lower() == "my name" and context.world[IDIOMS] else text
        is_quoted = len(text) > 1 and text[0] in _QUOTES and text[-1] in _QUOTES
        return WriteEvent(context.actor, text[1:-1] if is_quoted else text, **values)
