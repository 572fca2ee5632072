from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, Unclear
from ...engine.parsing.command import Offer
from ...engine.systems.minds.awareness import is_alert
from ...engine.systems.talk.topics import subjects
from ...engine.world import Entity
from ...events.talk.ask import AskEvent
from ...events.talk.talk import TalkEvent
from .topics import PERSON, subject_meant


class TalkCommand(Command):
    """Greet someone, and see what they can be asked about."""

    keyword, aliases, category, is_basic = "Talk", ("greet", "chat", "hello", "hi"), "People", True
    syntax = ("to|with {person}", "{person}")
    phrasings = (
        "speak to|with {person}",
        "say hello|hi to {person}",
        "{person} , hello|hi",
        "say hello|hi",
        "good morning|afternoon|evening|day",
        "help|assist {person}",
    )
    slots = {"person": PERSON}
    examples = ("talk to Zul",)
    event = TalkEvent

    choose = Message("Choose what to ask about, or go on")
    whom = Message("Choose whom to talk to")
    nobody = Message('There is nobody here to talk to. For commands, type "help"')

    def make(self, context: Context, **values: Any) -> Event:
        return TalkEvent(context.actor, values.get("person") or only_person(context, TalkEvent))

    def default(self, context: Context) -> Event:
        return self.make(context)

    def offer(self, context: Context, **values: Any) -> Offer | None:
        person = values.get("person") or next((one for _, one in PERSON.choices(context)[:1]), None)
        if person not in context.scope or person is None or not is_alert(person):
            return None
        choices = [Choice(title, AskEvent(context.actor, person, title)) for title in subjects(person, context.actor)]
        return Offer(self.choose(), f"ask {PERSON.labels(context, [person])[0]} about", choices)


def only_person(context: Context, attempt: Any, text: str = "") -> Entity:
    """Whoever the words suit, or was last spoken of. Else it asks, and each answer is `attempt(actor, person)`."""
    people = PERSON.choices(context)
    people = [one for one in people if subject_meant(text, one.value, context.actor)] or people
    recent = [thing for word in ("him", "her") for thing in context.pronouns.get(word, ())]
    people = [one for one in people if one.value in recent] or people
    if len(people) != 1:
        choices = [Choice(label, attempt(context.actor, one)) for label, one in people]
        raise Unclear(TalkCommand.whom() if choices else TalkCommand.nobody(), choices)
    person: Entity = people[0].value
    return person
