"""Bodies are data: parts that can be aimed at, covered by gear, and wounded."""

from collections.abc import Mapping

from msgspec import Struct

from ...world import Chance, Entity, Field, ItemType, Query, Section
from ...world.references import Ref
from ...world.shapes import Choice, Form, Many, Number, Table, Whole
from .modifiers import Modifier, Modifiers


class BodyPart(Struct, frozen=True):
    # Its share of the blows that are not aimed.
    size: int = 10
    # What a blow to it is multiplied by.
    harm: float = 1
    covered_by: tuple[ItemType, ...] = ()
    hands: int = 0
    wounded: Mapping[str, Modifier] = {}


_PART = Form(
    BodyPart,
    size=Whole(1, 1000),
    harm=Number(0, 100),
    covered_by=Many(Choice({kind.name.lower(): kind for kind in ItemType})),
    hands=Whole(0, 100),
    wounded=Modifiers(),
)
_SHAPELESS = {"body": BodyPart(covered_by=(ItemType.CHEST,), hands=2)}

BODIES = Section("bodies", "The shapes that characters come in.")
PARTS: Field[Mapping[str, BodyPart]] = Field("parts", {}, Table(_PART), "Its parts, by name.", on="bodies")
SPARE_HANDS = Field(
    "spare_hands", 0, Whole(0, 100), "Hands that belong to no part, and so cannot be wounded.", on="bodies"
)
BODY: Field[Entity | None] = Field("body", None, Ref("bodies"), "The body that it has.", on="characters")
WOUNDS: Field[tuple[str, ...]] = Field("wounds", (), on="characters")
WOUNDED = Query("wounded", lambda one: bool(one[WOUNDS]), "It has a wound that has not been treated.")


def parts_of(character: Entity) -> Mapping[str, BodyPart]:
    body = character[BODY]
    return (body is not None and body[PARTS]) or _SHAPELESS


def parts_called(character: Entity, word: str) -> list[str]:
    """The parts that a word can mean: "arm" is either arm."""
    parts = parts_of(character)
    return [word] if word in parts else [name for name in parts if name.endswith(f" {word}")]


def hands_of(character: Entity) -> int:
    body = character[BODY]
    spare = 0 if body is None else body[SPARE_HANDS]
    return spare + sum(part.hands for name, part in parts_of(character).items() if name not in character[WOUNDS])


def random_part(target: Entity, dice: Chance) -> str:
    """A larger part is struck more often."""
    parts = parts_of(target)
    mark = dice.between(1, sum(part.size for part in parts.values()))
    return next(name for name, part in parts.items() if (mark := mark - part.size) <= 0)
