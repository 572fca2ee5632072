from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context
from ...engine.parsing.command import Offer
from ...engine.world import Character, Entity
from ...events.talk.ask import AskEvent
from ...events.talk.talk import TalkEvent
from .talk import TalkCommand, only_person
from .topics import PERSON, Subject, subject_meant


class AskCommand(Command):
    """Ask someone about a subject, or for the news."""

    keyword, aliases, category = "Ask", ("question",), "People"
    syntax = ("{person} about|for {topic}", "{person}", "about {topic}")
    phrasings = ("talk|speak to|with {person} about {topic}",)
    slots = {"person": PERSON, "topic": Subject()}
    examples = ("ask Zul about the mill", "ask Zul for news")
    event = AskEvent

    def make(self, context: Context, **values: Any) -> Event:
        if "topic" not in values:
            return TalkEvent(context.actor, values["person"])

        def ask(actor: Character, person: Entity) -> AskEvent:
            return AskEvent(actor, person, subject_meant(values["topic"], person, actor))

        return ask(context.actor, values.get("person") or only_person(context, ask))

    def offer(self, context: Context, **values: Any) -> Offer | None:
        return None if "topic" in values else TalkCommand().offer(context, **values)
