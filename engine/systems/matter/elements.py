"""Elements, and the attempt by which anything at all meets one."""

from typing import Any

from ...world import PHYSICAL, Character, Entity, Field, Section
from ...world.reading import Reader
from ...world.references import Quality, Ref
from ...world.shapes import Choice, Many, Word
from ..land.rights import may

ELEMENTS = Section("elements", "What can act on matter, such as fire or a blade.")


class ElementName(Word):
    """The key of an element that some pack defines."""

    def read(self, raw: Any, reader: Reader) -> str:
        key: str = Ref(ELEMENTS.name).read(raw, reader).definition.key
        return key


BORNE_BY: Field[tuple[str, ...]] = Field(
    "borne_by", (), Many(Quality()), "A thing with one of these passes it to what it strikes.", on="elements"
)
CONDUCTED_BY: Field[tuple[str, ...]] = Field(
    "conducted_by", (), Many(Quality()), "It runs through these to whatever they touch.", on="elements"
)
REACHES = Field(
    "reaches",
    "surface",
    Choice.of("surface", "open", "all"),
    "Whether it stops at a thing's surface, gets into open containers, or gets into all.",
    on="elements",
)
PROOF: Field[tuple[str, ...]] = Field("proof", (), Many(ElementName()), "Elements that leave it alone.", on=PHYSICAL)

GIVES_OFF: Field[Entity | None] = Field("gives_off", None, Ref("gases"), "The gas that a fire makes.", on="elements")
# Who set it burning or flowing: the plots that it comes to are asked about them.
INSTIGATOR: Field[Character | None] = Field("instigator", None, on=PHYSICAL)


def may_touch(instigator: Character | None, thing: Entity) -> bool:
    """Whether what that character began may change this thing or place. Nature may change anything."""
    return instigator is None or may(instigator, "take", thing)
