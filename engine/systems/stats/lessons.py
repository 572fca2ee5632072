"""What a book or a trainer teaches."""

from msgspec import Struct

from ...world import Entity, Field
from ...world.limits import LONGEST_ACTION
from ...world.shapes import Form, Many, Minutes, Whole, Word
from .skills import TOP_RANK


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
    minutes=Minutes(0, LONGEST_ACTION),
)
TEACHES: Field[tuple[Lesson, ...]] = Field("teaches", (), Many(_LESSON), "Skills and spells to be learnt from it.")


def lesson_in(teacher: Entity, subject: str) -> Lesson | None:
    return next((lesson for lesson in teacher[TEACHES] if lesson.subject == subject), None)
