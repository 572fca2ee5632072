from msgspec import Struct

from ...engine.bus import Action, Attempt, Outcome
from ...engine.world import Character, Entity, Field
from ...engine.world.shapes import Form, Many, Minutes, Whole, Word
from .practise import TOP_RANK


class Lesson(Struct, frozen=True):
    # The spell of that name if there is one, or else a skill.
    subject: str
    ranks: int = 5
    up_to: int = 25
    fee: int = 0
    minutes: int = 60


_RANK = Whole(1, TOP_RANK)
_LESSON = Form(
    Lesson,
    short="subject",
    required=("subject",),
    subject=Word(),
    ranks=_RANK,
    up_to=_RANK,
    fee=Whole(0),
    minutes=Minutes(),
)
TEACHES: Field[tuple[Lesson, ...]] = Field("teaches", (), Many(_LESSON), "Skills and spells to be learnt from it.")


def lesson_in(teacher: Entity, subject: str) -> Lesson | None:
    return next((lesson for lesson in teacher[TEACHES] if lesson.subject == subject), None)


class LearnEvent(Action, frozen=True):
    """Take a lesson from a trainer or a book."""

    subject: str
    teacher: Entity

    reach = "see"
    right = None


class StudiedEvent(Outcome, frozen=True):
    actor: Character
    subject: str
    teacher: Entity
    minutes: int
    fee: int


class TeachEvent(Attempt, frozen=True):
    """Give the actor a spell, or ranks in a skill, at once."""

    actor: Character
    subject: str
    ranks: int = 1


class SpellLearntEvent(Outcome, frozen=True):
    actor: Character
    spell: Entity
