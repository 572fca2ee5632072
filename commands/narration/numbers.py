from ...engine.parsing import Command
from ...events.narration.numbers import NumbersEvent, ProseEvent


class NumbersCommand(Command):
    """Have each thing that happens told on a line of its own, with all its figures."""

    keyword, aliases, category = "Numbers", ("numbers on", "show numbers", "prose off"), "Game"
    examples = ("numbers",)
    event = NumbersEvent


class ProseCommand(Command):
    """Have what happens told in paragraphs again."""

    keyword, aliases, category = "Prose", ("prose on", "numbers off", "hide numbers"), "Game"
    examples = ("prose",)
    event = ProseEvent
