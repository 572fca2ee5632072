from typing import Any

from msgspec.structs import replace

from ...engine.bus import Action
from ...engine.parsing import Command, Context, Retype, Things, Unclear, Verbatim
from ...engine.parsing.command import Made
from ...engine.parsing.elsewhere import Elsewhere
from ...engine.parsing.slots import Match
from ...engine.parsing.tokens import QUOTES, Line, word_set
from ...engine.systems.story.players import MEMBER
from ...engine.systems.talk.small_talk import IDIOMS, SMALL_TALK
from ...engine.systems.talk.topics import GREETING, TOPICS
from ...engine.world import Entity
from ...engine.world.traits import NPC
from ...events.talk.say import UtterEvent
from ..crafting.use import has_a_rule
from .gist import by_key_words
from .raising import raised
from .subjects import subject_meant
from .topics import PERSON, likeliest

_COURTESIES = word_set("hello hi thanks goodbye bye farewell sorry")
# In a longer sentence, "to Zul" is likelier a part of what is said.
_SHORT = 3
_THING = Things()


class SayCommand(Command):
    """Say something aloud, in your own words. Whoever is here hears it, and may answer."""

    keyword, aliases, category, greedy = "Say", ("reply", "respond"), "People", True
    syntax = ("{text}",)
    phrasings = ("say|reply|respond to {person} {text}",)
    slots = {"text": Verbatim("words"), "person": PERSON}
    examples = ("say Is anyone there?", 'say "well met" to Zul')

    def make(self, context: Context, **values: Any) -> Made:
        actor, person = context.actor, values.get("person")
        heard = text = values["text"].lstrip(",: " * bool(person)) or values["text"]
        if person is None:
            heard, text, person = _addressed(context, text)
        people = [one for _, one in PERSON.choices(context) if one[NPC] or one[TOPICS] or one[GREETING]]
        people = people if person is None else [person] * (person in people or person.section != "characters")
        is_chatty = context.world[SMALL_TALK]
        has_company = len(context.world.viewers) > 1 and any(one[MEMBER] and one is not actor for one in context.scope)
        utter = UtterEvent(actor, heard, person if heard == text else None, echo=has_company)
        is_heeded = (people and person) or not (person or has_company or ((is_chatty or actor[MEMBER]) and not people))
        if is_heeded and text.lower().rstrip(".!") in _COURTESIES:
            label = (
                PERSON.labels(context, people)[0]
                if person or (len(people) == 1 and by_key_words(text) == "greeting")
                else ""
            )
            return Retype(f"{text.rstrip('.!')} {label}", [utter])
        spoken = _spoken(context, text)
        knowing = [one for one in people if subject_meant(text, one, actor)]
        is_a_password = spoken is not None and has_a_rule(context, spoken)
        # Among other players, words that nobody here has an answer to are for them.
        is_for_players = actor[MEMBER] and not (person or is_a_password or knowing)
        if is_for_players and (has_company or not people):
            return replace(utter, echo=True)
        if people and (knowing or person is not None or (is_chatty and not is_a_password)):
            hearer = likeliest(context, knowing or people)[0]
            return [utter, raised(context, hearer, text, telling=not text.endswith("?") and is_chatty)]
        if spoken is not None and (is_a_password or not (is_chatty or person)):
            return [utter, spoken]
        return replace(utter, echo=True)


def _addressed(context: Context, text: str) -> tuple[str, str, Entity | None]:
    """What is heard, what is meant, and for whom, where the words end with "to" and someone here."""
    span = Line(text).span()
    # What is said into a radio is only said aloud.
    for at in span.find(frozenset(("into",)))[-1:] if context.world[IDIOMS] else ():
        if at and span.words[at + 1 :] and isinstance(_THING.match(context, span.after(at + 1)), Match):
            return (words := span.before(at).text.strip(QUOTES)), words, None
    for at in span.find(frozenset(("to",)))[-1:]:
        is_brief = 0 < at <= _SHORT and context.world[IDIOMS]
        if is_brief and (absence := Elsewhere.absence(context, span.words[at + 1 :])) is not None:
            raise Unclear(absence)
        found = PERSON.match(context, span.after(at + 1)) if 0 < at < len(span.words) - 1 else None
        if isinstance(found, Match) and (found.likelihood or is_brief) and isinstance(found.values[0], Entity):
            words = span.before(at).text
            return words if at <= _SHORT or text[0] in QUOTES else text, words, found.values[0]
    return text, text, None


def _spoken(context: Context, text: str) -> Action | None:
    """The attempt that packs' rules know as "speak"."""
    kind = context.world.vocabulary.verbs.get("speak")
    if kind is None or "text" not in kind.__struct_fields__:
        return None
    made: Action = kind(context.actor, text=text.rstrip(".!?").strip(QUOTES) or text)
    return made
