"""Questions that a story puts to a character, and what would answer them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from ...narration import Narrator, Phrase
from ...narration.templates import uncounted
from ...world import PHYSICAL, Condition, Effects, Entity, Field, Prose, Roles
from ...world.reading import Script
from ...world.traits import DEAD
from ...world.words import fold
from ...world.world import OUTCOME
from .players import tally
from .scopes import HIDDEN, Scope, inner

# In the world's memo: every question by its key, and the definitions that ask one of whoever is near.
QUESTIONS, ASKERS = "questions", "askers"
# There too: the runs of effects that may have to wait for an answer.
RESTS = "effects that wait"
# Among a script's roles: a list of whoever it has just put a question to.
ASKING = HIDDEN + "asking"
_WORD = re.compile(r"\w+(?:'\w+)*")
# What people put around an answer. "Not" is never among them.
_PADDING = frozenset(
    _WORD.findall("""
    a an the it it's its is that that's i i'm am you you're are think guess say believe choose pick want will would
    i'll i'd like be must answer password word magic my maybe perhaps surely probably please to well oh then of course
    """)
)
_YES_OR_NO = {
    **dict.fromkeys(("y", "yeah", "yep", "aye", "ok", "okay", "sure", "agree", "accept", "nod"), "yes"),
    **dict.fromkeys(("n", "nope", "nay", "never", "decline", "refuse", "no thanks"), "no"),
}


class Answer(NamedTuple):
    # The first is its label.
    wordings: tuple[str, ...]
    is_listed: bool
    do: Effects | None = None
    if_: Condition | None = None
    once: bool = False
    last: bool = False
    # For words with placeholders in them.
    label: Prose | None = None
    # For one that stands for many: the roles of each. Then those of the one in hand.
    each: Callable[[Roles], Iterable[Roles]] | None = None
    roles: Roles = {}


class Question(Script):
    sort = "question"
    key: str
    say: Prose | None = None
    answers: tuple[Answer, ...] = ()
    otherwise: Effects | None = None
    if_: Condition | None = None
    again: bool = False
    insists: bool = False
    # How many wrong answers end it, if any number does, and what happens then.
    tries: int = 0
    else_: Effects | None = None


class Rest(Struct, frozen=True):
    """What was written after a question: the names of a run of effects, and where to go on from."""

    keys: tuple[str, ...]
    start: int
    roles: Mapping[str, Any]


class PendingQuestion(Struct, frozen=True):
    key: str
    roles: Mapping[str, Any]
    place: Entity | None
    misses: int = 0
    rests: tuple[Rest, ...] = ()


class Open(NamedTuple):
    question: Question
    roles: Roles

    def answers(self) -> list[Answer]:
        given, found = self.roles["actor"][GIVEN], dict[str, Answer]()
        for stated in self.question.answers:
            for own in stated.each(self.roles) if stated.each else ({},):
                roles = {**self.roles, **own}
                if stated.if_ is None or stated.if_.holds(roles):
                    one = stated._replace(roles=own, wordings=_worded(stated, roles))
                    found.setdefault(one.wordings[0], one)
        return [one for one in found.values() if not (one.once and self.mark(one) in given)]

    def choices(self) -> list[str]:
        return [one.wordings[0] for one in self.answers() if one.is_listed]

    def mark(self, answer: Answer) -> tuple[Entity, str, str]:
        return self.roles["self"], self.question.key, fold(answer.wordings[0])

    def meant(self, text: str, *, exactly: bool = False) -> Answer | None:
        """By its number, its words, or those with a little around them: "it is a man"."""
        answers, words = self.answers(), words_in(text)
        for form in (" ".join, lambda some: _YES_OR_NO.get(joined := " ".join(some), joined), _unpadded)[: 3 - exactly]:
            for answer in answers:
                if form(words) and any(form(words) == form(words_in(one)) for one in answer.wordings):
                    return answer
        listed = [one for one in answers if one.is_listed]
        if len(words) == 1 and words[0] in map(str, range(1, len(listed) + 1)):
            return listed[int(words[0]) - 1]
        said = _YES_OR_NO.get(" ".join(words), " ".join(words))
        begun = [one for one in listed if words_in(one.wordings[0])[:1] == [said] and said in ("yes", "no")]
        return begun[0] if len(begun) == 1 else None

    def hinted(self, text: str) -> Answer | None:
        """The only listed choice that has all these words."""
        words = set(words_in(text)) - _PADDING
        found = [one for one in self.answers() if one.is_listed and words and words <= {*words_in(one.wordings[0])}]
        return found[0] if len(found) == 1 else None


# The one in hand is the last; each before it is come back to.
PENDING: Field[tuple[PendingQuestion, ...]] = Field("pending_questions", (), on="characters")
# Each asker, question and answer that was for once only.
GIVEN: Field[frozenset[tuple[Entity, str, str]]] = Field("answers_given", frozenset(), on="characters")


def _worded(answer: Answer, roles: Roles) -> tuple[str, ...]:
    if answer.label is None:
        return answer.wordings
    return (
        Narrator(roles["self"].world).words(Phrase(uncounted(answer.label.template(roles)), roles)),
        *answer.wordings[1:],
    )


def words_in(text: str) -> list[str]:
    return _WORD.findall(fold(text)) or text.split()


def _unpadded(words: list[str]) -> str:
    kept = [at for at, word in enumerate(words) if word not in _PADDING]
    return " ".join(words[kept[0] : kept[-1] + 1]) if kept else ""


def opened(character: Entity, pending: PendingQuestion) -> Open | None:
    """None if it has lapsed: the character has walked off, the asker is dead, or nothing is left to say."""
    question = character.world.root.definition.memo.get(QUESTIONS, {}).get(pending.key)
    asker = pending.roles.get("self")
    if question is None or asker is None or tally(character)[OUTCOME] is not None:
        return None
    is_gone = asker.section in PHYSICAL and asker.section != "things" and (asker[DEAD] or not asker.exists)
    if not question.insists and (is_gone or character.place is not pending.place):
        return None
    found = Open(question, {**pending.roles, "actor": character})
    return found if question.otherwise is not None or found.answers() else None


def await_answer(character: Entity, *rests: Rest) -> None:
    """Keep these until the question that it was last asked is over."""
    *outer, last = character[PENDING]
    character[PENDING] = (*outer, replace(last, rests=(*last.rests, *rests)))


def resumed(character: Entity, rests: Sequence[Rest]) -> Iterator[Any]:
    """Their events. If one asks again, the others wait again. One that an edit to the pack has removed just lapses."""
    known = character.world.root.definition.memo.get(RESTS, {})
    for done, rest in enumerate(rests, 1):
        scope = Scope(inner({**rest.roles, ASKING: []}))
        if (run := next(filter(None, map(known.get, rest.keys)), None)) is not None:
            yield from run(scope, rest.start)
        if scope[ASKING]:
            await_answer(scope[ASKING][-1], *rests[done:])
            return


def in_hand(character: Entity) -> Open | None:
    return next((found for one in reversed(character[PENDING]) if (found := opened(character, one))), None)


def standing(character: Entity) -> Iterator[Open]:
    """Those of the place and of what is there, which can be answered without having been put."""
    place = character.place
    for question, definition in character.world.root.definition.memo.get(ASKERS, ()):
        for asker in definition.instances:
            roles = {"self": asker, "actor": character}
            can_hear = asker is not character and _is_within_earshot(asker, place) and not asker[DEAD]
            if can_hear and (question.if_ is None or question.if_.holds(roles)):
                yield Open(question, roles)


def _is_within_earshot(asker: Entity, place: Entity | None) -> bool:
    exits = place.get("exits", {}) if place is not None else {}
    return asker.place is place or any(way.door is asker for way in exits.values())


def open_choices(character: Entity) -> list[str]:
    """The labels on offer, in order. Each answers, as its number does."""
    found = in_hand(character)
    return found.choices() if found else []


def open_answers(character: Entity) -> list[str]:
    """All that would be taken up, with what is not shown, such as a password."""
    found = in_hand(character)
    unlisted = [one.wordings[0] for other in standing(character) for one in other.answers() if not one.is_listed]
    own = [one.wordings[0] for one in found.answers()] if found else []
    anything = ["Something"] if found and found.question.otherwise is not None else []
    return list(dict.fromkeys((*own, *anything, *unlisted)))


def taken_up(character: Entity, text: str, *, is_command: bool = False) -> tuple[Open, Answer] | None:
    """The answer that these words are. Words that are a command too answer only the question in hand, and exactly."""
    asked = in_hand(character)
    if asked is not None and (answer := asked.meant(text, exactly=is_command)) is not None:
        return asked, answer
    for other in () if is_command else standing(character):
        if (answer := other.meant(text)) is not None and not answer.is_listed:
            return other, answer
    return None
