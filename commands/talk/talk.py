from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Choice, Command, Context, Things, Unclear
from ...engine.parsing.command import Offer
from ...engine.parsing.elsewhere import Elsewhere
from ...engine.parsing.lexicon import lexicon
from ...engine.parsing.rewordings import others_for
from ...engine.parsing.tokens import words_of
from ...engine.systems.minds.awareness import is_alert
from ...engine.systems.talk.small_talk import SMALL_TALK
from ...engine.systems.talk.topics import spoken, subjects
from ...engine.systems.trade.prices import seller_of
from ...engine.world import Character, Entity
from ...engine.world.traits import NPC, STOCKIST
from ...events.talk.ask import AskEvent
from ...events.talk.talk import TalkEvent
from .gist import by_key_words, thing_meant
from .subjects import subject_meant
from .topics import PERSON, is_in_talk, likeliest, speaker, talker


class _Likeliest(Things):
    """The order of its choices settles no doubt between namesakes."""

    def choices(self, context: Context) -> list[Choice]:
        return sorted(super().choices(context), key=lambda one: -talker(context.actor, one.value))


class TalkCommand(Command):
    """Greet someone, and see what they can be asked about."""

    keyword, aliases, category, is_basic = "Talk", ("greet", "chat", "hello", "hi"), "People", True
    syntax = ("to|with {person}", "{person}")
    phrasings = (
        "speak to|with {person}",
        "{person} , hello|hi",
        "hey|howdy|greetings",
        "topics",
        "good morning|afternoon|evening|day",
        "good morning|afternoon|evening|day {person}",
        "good morning|afternoon|evening|day , {person}",
        "hello|hi|hey|howdy|greetings , {person}",
        "hey|howdy|greetings {person}",
        "help|assist {person}",
    )
    slots = {"person": _Likeliest(speaker)}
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
        person = values.get("person") or next(
            iter(likeliest(context, [one for _, one in PERSON.choices(context)])), None
        )
        if person not in context.scope or person is None or not is_alert(person):
            return None
        titles = subjects(person, context.actor)
        choices = [Choice(_label(title, person), AskEvent(context.actor, person, title)) for title in titles]
        return Offer(self.choose(), f"ask {PERSON.labels(context, [person])[0]} about", choices)


def _is_hailed(person: Entity, text: str) -> bool:
    """By name or title, as in "Zul, is it far?" and "Is it far, doctor?"."""
    names, (first, *others) = lexicon(person), map(words_of, text.split(","))
    words = (*first[:3], *(others[-1] if len(others[-1]) <= 3 else ())) if others else ()
    return any(word in names.heads or not {*names.name[:1]}.isdisjoint(others_for().get(word, ())) for word in words)


def _label(title: str, person: Entity) -> str:
    """A name has its capital."""
    return title.title() if person.world[SMALL_TALK] and spoken(title, person) == title.title() else title


def only_person(context: Context, attempt: Any, text: str = "") -> Entity:
    """Whoever the words suit, or was last spoken of. Else it asks, and each answer is `attempt(actor, person)`."""
    people, gist = [one for _, one in PERSON.choices(context)], by_key_words(text)
    knowing = [one for one in people if subject_meant(text, one, context.actor)]
    dealers = [one for one in people if one[STOCKIST] and gist in ("trade", "price", "haggle")]
    about = thing_meant(context, text, context.actor) if context.world[SMALL_TALK] else None
    # "Thank Zul" is for nobody else.
    if about is not None and about[NPC] and about not in context.scope and gist in ("thanks", "farewell"):
        raise Unclear(Elsewhere.away(person=about))
    seller = about and seller_of(about)
    sellers: list[Entity] = [seller] if isinstance(seller, Character) and seller in people else []
    named = [one for one in people if context.world[SMALL_TALK] and _is_hailed(one, text)]
    # A remark is for whoever is being talked to, though another could say more of it.
    is_theirs = gist in ("sorry", "thanks", "promise", "comfort") or "you" in words_of(text)
    knowing = [] if is_theirs and is_in_talk(context) else knowing
    people = likeliest(context, named or knowing or sellers or dealers or people)
    if len(people) != 1:
        choices = list(map(Choice, PERSON.labels(context, people), (attempt(context.actor, one) for one in people)))
        raise Unclear(TalkCommand.whom() if choices else TalkCommand.nobody(), choices)
    context.partner = people[0]
    return people[0]
