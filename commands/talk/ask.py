from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, FreeText
from ...engine.parsing.command import Offer
from ...events.talk.ask import AskEvent
from ...events.talk.talk import TalkEvent
from .talk import TalkCommand, only_person
from .topics import PERSON, Remark, Sentence, Speech, Subject, raised


class AskCommand(Command):
    """Ask someone about a subject, or for the news. A question in your own words does as well."""

    keyword, aliases, category = "Ask", ("question",), "People"
    syntax = ("{person} about|for {topic}", "{person}", "about|for {topic}")
    phrasings = (
        "talk|speak to|with {person} about {topic}",
        "ask {person} {topic}",
        "ask|mention {remark}",
        "tell me about {topic}",
        "ask to {topic}",
        "who|who's|what|what's|where|where's|when|why|how|which {question}",
        "is|are|do|does|did|have|has|any|anything|need|got|should {question}",
        "can|could|may|will|would|let|rent {question}",
        "i|i'm|i'll|i've|i'd|we|you|you're|my|that's|it's {statement}",
        "help {person} with {chore}",
        "give|hand|tell me {question}",
        "claim|collect|demand {remark}",
        "{sentence}",
    )
    slots = {
        "person": PERSON,
        "topic": Subject(),
        "remark": Remark(),
        "question": Speech(),
        "statement": Speech(),
        "sentence": Sentence(),
        "chore": FreeText("task"),
    }
    examples = ("ask Zul about the mill", "ask Zul for news", "what do you sell")
    event = AskEvent

    def make(self, context: Context, **values: Any) -> Event:
        text = next((value for name, value in values.items() if name != "person"), None)
        telling = not values.keys().isdisjoint(("statement", "chore", "sentence"))
        if text is None:
            return TalkEvent(context.actor, values["person"])
        person = values.get("person") or only_person(
            context, lambda _, one: raised(context, one, text, telling=telling), text
        )
        return raised(context, person, text, telling=telling)

    def offer(self, context: Context, **values: Any) -> Offer | None:
        return TalkCommand().offer(context, **values) if values.keys() == {"person"} else None
