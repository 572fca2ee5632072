from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Choice, Command, Context, FreeText, Named
from ...engine.parsing.lexicon import TRAIT
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.talk.facts import FACTS
from ...events.talk.tell import TellEvent
from .raising import raised
from .subjects import closest, facts_of
from .topics import PERSON


class _Known(FreeText):
    def choices(self, context: Context) -> list[Choice]:
        return [Choice(name, name) for name in facts_of(context.actor)]


class _News(Named):
    """A thing of the same name is likelier to be what is given."""

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        return found._replace(weight=-1) if isinstance(found, Miss) else found._replace(quality=TRAIT, likelihood=0)


class TellCommand(Command):
    """Pass on something that you have learnt. A secret earns regard."""

    keyword, aliases, category = "Tell", ("inform",), "People"
    syntax = ("{person} about|of|that {fact}", "{person} {fact}")
    phrasings = ("give|deliver|pass {news} to {person}", "give {person} {news}")
    slots = {
        "person": PERSON,
        "fact": _Known("subject"),
        "news": _News("news", lambda actor: {name: name for name in facts_of(actor)}),
    }
    examples = ("tell Zul about the smugglers",)
    event = TellEvent

    def make(self, context: Context, **values: Any) -> Event:
        """Raising any other subject is as good as asking about it."""
        actor, person, text = context.actor, values["person"], values.get("fact") or values["news"]
        fact = context.world.named(FACTS.name, closest(text, facts_of(actor)) or "")
        return (
            TellEvent(actor, person, fact) if fact else raised(context, person, text, telling=True, is_a_subject=True)
        )
