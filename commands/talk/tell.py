from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Choice, Command, Context, FreeText
from ...events.talk.ask import AskEvent
from ...events.talk.facts import FACTS
from ...events.talk.tell import TellEvent
from .topics import PERSON, closest, facts_of, subject_meant


class _Known(FreeText):
    def choices(self, context: Context) -> list[Choice]:
        return [Choice(name, name) for name in facts_of(context.actor)]


class TellCommand(Command):
    """Pass on something that you have learnt. A secret earns regard."""

    keyword, aliases, category = "Tell", ("inform",), "People"
    syntax = ("{person} about|of {fact}",)
    slots = {"person": PERSON, "fact": _Known("subject")}
    examples = ("tell Zul about the smugglers",)
    event = TellEvent

    def make(self, context: Context, **values: Any) -> Event:
        """Raising any other subject is as good as asking about it."""
        actor, person, text = context.actor, values["person"], values["fact"]
        fact = context.world.named(FACTS.name, closest(text, facts_of(actor)) or "")
        return TellEvent(actor, person, fact) if fact else AskEvent(actor, person, subject_meant(text, person, actor))
