import re
from typing import Any

from ...engine.bus import Event
from ...engine.parsing import Command, Context, FreeText
from ...engine.parsing.chains import is_command
from ...engine.parsing.command import Offer
from ...engine.parsing.lexicon import lexicon
from ...engine.parsing.matching import whole_reading
from ...engine.parsing.tokens import Line, words_of
from ...engine.systems.talk.remarks import SAME
from ...engine.world.traits import NPC
from ...events.talk.ask import AskEvent
from ...events.talk.talk import TalkEvent
from .gist import gist_of, remark_in
from .raising import raised
from .talk import TalkCommand, only_person
from .topics import PERSON, Remark, Sentence, Speech, Subject, is_in_talk

_OUTCRY = re.compile(
    r"(?i)^(?:(?:oh|hm+|ugh|damn|lol|wow|whoa|huh|wtf|haha|no|yes|yeah|ok|okay|maybe|honestly|i think),? +"
    r"|(?:wait|hang on|hold on|here|relax|look|listen|calm down), +)+(?=\w)"
)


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
        return raised(context, person, text, telling=telling, is_a_subject="topic" in values)

    def overhears(self, context: Context, line: Line) -> Event | None:
        """In the midst of talk, "go on" is no request to travel, nor "oh, that is sad" an oath."""
        person = context.partner
        if person is None or len(line.words) < 2 or not is_in_talk(context):
            return None
        others = (one for one in context.scope if one[NPC] and one is not person)
        if any(not lexicon(one).heads.isdisjoint(line.words) for one in others):
            return None
        text = _OUTCRY.sub("", line.text)
        is_a_remark = remark_in(context, line.text, SAME) or (text != line.text and _is_no_deed(context, text))
        if line.words[0] == "please" and not is_a_remark:
            deed = whole_reading(context, line.span().after(1).text)
            is_a_remark = deed is None or not deed.is_whole_and_likely
        if not is_a_remark or any(one.pending(context) for one in context.grammar.questioners):
            return None
        return raised(context, person, line.text if remark_in(context, line.text) else text, telling=True)

    def offer(self, context: Context, **values: Any) -> Offer | None:
        return TalkCommand().offer(context, **values) if values.keys() == {"person"} else None


def _is_no_deed(context: Context, text: str) -> bool:
    is_a_try = words_of(text)[0] in context.grammar.by_verb.keys() - {"i"} and gist_of(context, text) in ("", "favour")
    return not is_a_try and not is_command(context, Line(text))
