from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, Slot
from ...engine.parsing.grammar import Form, Grammar
from ...engine.parsing.slots import Match, Miss, going_on
from ...engine.parsing.tokens import Span
from ...engine.world.words import fold, quote
from ...events.session.help import HelpEntry, HelpEvent

# A category's label has a word after it, so that a command of the same name still runs when it is offered.
_SUFFIX = " commands"


class HelpTopic(Slot):
    """A category, or any word that begins a command. Its value is the topic in folded letters."""

    unknown = Message("There is no help on {words}")

    def choices(self, context: Context) -> list[Choice]:
        categories = sorted({command.category for command in context.grammar.commands})
        return [Choice(category + _SUFFIX, fold(category) + _SUFFIX) for category in categories]

    def match(self, context: Context, span: Span) -> Match | Miss:
        topic, grammar = " ".join(span.words), context.grammar
        if _in_category(grammar, topic) or _called(grammar, topic):
            return Match([topic])
        known = [*grammar.by_word, *(fold(command.category) for command in grammar.commands)]
        return Miss(self.unknown(words=quote(span.text)), span.start, None if span.words[0] in known else lambda: known)

    def complete(self, context: Context, span: Span, ended: bool) -> list[tuple[int, str]]:
        labels = [choice.label for choice in self.choices(context)] + [one.keyword for one in context.grammar.commands]
        return [(span.start, label) for label in going_on(labels, span.words, ended, midway=False)]


class HelpCommand(Command):
    """List the commands, or explain one command or one category of them."""

    keyword, aliases, category, is_basic = "Help", ("?", "h", "commands", "verbs"), "Game", True
    syntax = ("", "with|on|about {topic}", "{topic}")
    slots = {"topic": HelpTopic()}
    examples = ("help", "help take", "help things")
    event = HelpEvent

    def make(self, context: Context, **values: Any) -> Event:
        grammar = context.grammar

        def entries(commands: list[Command]) -> tuple[HelpEntry, ...]:
            return tuple(_entry(command, grammar.forms[command]) for command in commands)

        if "topic" not in values:
            return HelpEvent(context.actor, indexed=entries(grammar.commands))
        listed, detailed = _in_category(grammar, values["topic"]), _called(grammar, values["topic"])
        return HelpEvent(context.actor, listed=entries(listed), detailed=entries(detailed))


def _in_category(grammar: Grammar, topic: str) -> list[Command]:
    return [command for command in grammar.commands if fold(command.category) == topic.removesuffix(_SUFFIX)]


def _called(grammar: Grammar, topic: str) -> list[Command]:
    """The command with that keyword or alias, or else all that have a form which begins with those words."""
    if topic in grammar.by_verb:
        return [grammar.by_verb[topic]]
    first, *rest = topic.split(" ")
    fitting = [
        form.command
        for form in grammar.by_word.get(first, ())
        if all(any(word in part for part in form.parts if not isinstance(part, str)) for word in rest)
    ]
    return [] if topic.endswith(_SUFFIX) else list(dict.fromkeys(fitting))


def _entry(command: Command, forms: list[Form]) -> HelpEntry:
    written = tuple(dict.fromkeys(_written(form) for form in forms))
    aliases = tuple(alias.lower() for alias in command.aliases)
    return HelpEntry(command.keyword, command.category, command.summary, aliases, written, command.examples)


def _written(form: Form) -> str:
    """As in "Put ITEM in CONTAINER"."""
    line = form.line({slot: slot.replace("_", " ").upper() for slot in form.slots})
    first, gap, rest = line.partition(" ")
    return form.command.keyword + gap + rest if first == fold(form.command.keyword) else line
