import re
from typing import Any

from ...engine.bus import Action, Event, Message
from ...engine.parsing import Choice, Command, Context, FreeText, Things, Unclear
from ...engine.parsing.completion import complete
from ...engine.parsing.lexicon import TRAIT
from ...engine.parsing.parser import Parser
from ...engine.parsing.slots import Match
from ...engine.parsing.tokens import Line, Span, words_of
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.topics import TOPICS
from ...engine.systems.talk.utterances import is_a_question
from ...engine.world import Character, Entity
from ...events.minds.dismiss import DismissEvent
from ...events.minds.order import OrderEvent
from ...events.minds.recruit import RecruitEvent
from ..talk.gist import gist_of
from ..talk.raising import raised
from ..talk.subjects import SPOKEN, subject_meant
from ..talk.topics import addressed, speaker
from .dismiss import follower

_FOLLOW = (("follow", "me"), ("follow",), ("come",), ("come", "with", "me"), ("come", "along"), ("join", "me"))
_STAY = (("stay",), ("wait",), ("stay", "here"), ("wait", "here"), ("stop",))
_REQUEST = re.compile(r"(?i)^(please )?(can|could|will|would) you (please )?(?!tell|hear|see)")
_OF_ONESELF = (("me",), ("my",))
# A follower cannot pass an order on, so reading one inside another could only waste time.
_MOST_NESTED = 3


class _Deed(FreeText):
    """A command of the follower's, completed from what the follower sees and carries."""

    def match(self, context: Context, span: Span) -> Match:
        """It keeps its question mark, for "Zul, enjoying the ale?"."""
        is_asked = span.line.keys[span.end : span.end + 1] == ("?",) and context.world[SMALL_TALK]
        return Match([span.text + "?" * is_asked], TRAIT)

    def choices(self, context: Context) -> list[Choice]:
        return [Choice(label, label) for label in ("follow me", "stay")]

    def complete(self, context: Context, span: Span, ended: bool) -> list[tuple[int, str]]:
        found, line = super().complete(context, span, ended), span.line
        offset = line.bounds[span.start][0] if span.words else len(line.text)
        for person in addressed(context, span, follower)[:1] if not _is_nested(span.words) else ():
            for one in complete(Context(context.grammar, person), line.text[offset:]):
                found.append((sum(start < offset + one.start for start, _ in line.bounds), one.label))
        return found


def _is_nested(words: tuple[str, ...]) -> bool:
    return sum(word in (",", "to") for word in words) > _MOST_NESTED


def _heeds(actor: Character, thing: Entity) -> int:
    return speaker(actor, thing) + 2 * follower(actor, thing)


class OrderCommand(Command):
    """Have a follower do something, or "follow me", or "stay"."""

    keyword, aliases, category = "Order", ("command",), "People"
    syntax = ("{person} to {deed}",)
    phrasings = ("{person} , {deed}", "tell|ask {person} to {deed}")
    slots = {"person": Things(_heeds), "deed": _Deed("order")}
    examples = ("Zul, take the rope", "tell Zul to go north")
    event = OrderEvent

    tangled = Message("Give {person} one order at a time")
    vague = Message("That order could mean {labels:or}: say which")

    def make(self, context: Context, **values: Any) -> Event | list[Event]:
        actor, person, text = context.actor, values["person"], values["deed"]
        words = words_of(text.removesuffix("?")) or ("",)
        if words in _STAY:
            return DismissEvent(actor, person, stay=True)
        if words in _FOLLOW:
            return RecruitEvent(actor, person)
        if not isinstance(person, Character) or person[FOLLOWS] is not actor:
            return _to_a_stranger(context, person, text, words)
        if _is_only_talk(context, text):
            return raised(context, person, text, telling=True)
        if _is_nested(words):
            raise Unclear(self.tangled(person=person))
        parser, orders = Parser(context.grammar, person), list[Event]()
        parser.context.pronouns = dict(context.pronouns)
        for intent in parser.read(_with_me_as(actor, _REQUEST.sub("", text.removesuffix("?")))):
            if intent.prompt is not None and not intent.understood:
                raise Unclear(
                    self.vague(labels=intent.labels[:8]) if len(intent.labels) > 1 else _reason(intent.prompt)
                )
            orders += [OrderEvent(actor, person, deed) for deed in intent.events if isinstance(deed, Action)]
        return orders or OrderEvent(actor, person)


def _is_only_talk(context: Context, text: str) -> bool:
    """A follower can be asked a question, or told something, like anyone else. "Can you open it?" is still an order."""
    if not context.world[SMALL_TALK] or _REQUEST.match(text):
        return False
    first = (*words_of(text), "")[0]
    is_a_remark = first not in context.grammar.by_verb and gist_of(context, text) not in ("", "favour")
    return is_a_question(text) or first in SPOKEN or is_a_remark


def _to_a_stranger(context: Context, person: Entity, text: str, words: tuple[str, ...]) -> Event:
    """A stranger's view is not the player's to probe, so the words are not read as a command."""
    actor, is_chatty = context.actor, context.world[SMALL_TALK]
    if is_chatty and words[:3] == ("tell", "me", "about") and words[3:]:
        return raised(context, person, " ".join(words[3:]), telling=False)
    is_talk = is_chatty and (gist_of(context, text) not in ("", "favour") or is_a_question(text))
    # "Tell me a joke" is said to a friend.
    is_talk = is_talk or (is_chatty and bool(person[TOPICS]) and words[1:2] in _OF_ONESELF)
    is_an_order = words[0] in context.grammar.by_verb and words[0] not in ("who", *["i"] * is_chatty)
    if is_an_order and not is_talk and subject_meant(text, person, actor) is None:
        return OrderEvent(actor, person)
    return raised(context, person, text, telling=True)


def _reason(prompt: Any) -> Any:
    """Without the offer to correct a typo, which only the follower's own parser could take up."""
    return prompt.values.get("reason", prompt)


def _with_me_as(speaker: Character, text: str) -> str:
    line = Line(text)
    for key, (start, end) in reversed(list(zip(line.keys, line.bounds, strict=True))):
        if key == "me":
            text = text[:start] + speaker.name + text[end:]
    return text
