"""Things, of which some are gear."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .entity import Entity
from .fields import Field
from .gear import ItemType
from .reading import Invalid, Reader
from .shapes import Choice, Text, Whole, one_of
from .words import any_case, quote

if TYPE_CHECKING:
    from .world import World


class _Type(Choice[ItemType]):
    def __init__(self) -> None:
        super().__init__({kind.name.lower(): kind for kind in ItemType})

    def read(self, raw: Any, reader: Reader) -> ItemType:
        return self.check(int(raw), None) if str(raw).isdecimal() and len(str(raw)) < 20 else super().read(raw, reader)

    def check(self, value: Any, world: World | None) -> ItemType:
        if isinstance(value, str) and value.lower() in self.options:
            return self.options[value.lower()]
        if isinstance(value, bool) or not isinstance(value, int) or not 0 <= value < len(ItemType):
            raise Invalid(f"{quote(value)} names no type of gear: they are numbered from 0 to {len(ItemType) - 1}.")
        return ItemType(value)

    def schema(self) -> dict[str, Any]:
        return one_of(self.options, rf"{any_case(self.options)}|^\d+$", ["string", "integer"])


WORN: Field[int | None] = Field("worn", None, until_moved=True)


class Item(Entity):
    """A thing. It is gear if it has a `type`. A value out of range raises `ValueError`."""

    __slots__ = ()

    section = "things"
    type: Field[ItemType | None] = Field("slot", None, _Type(), "Where it is worn. This makes it gear.")
    ilvl = Field("ilvl", 0, Whole(0, "max_ilvl"), "Its item level.")
    primary = Field("primary", 0, Whole(0, "max_primary"), "How much it adds to its wearer's power.")
    stamina = Field("stamina", 0, Whole(0, "max_stamina"), "How much it adds to its wearer's health.")
    requirement = Field("requirement", 0, Whole(0, "max_requirement"), "The level needed to equip it.")
    flavor = Field("flavor", "", Text(), "A line of colour shown with its numbers.")

    def __init__(
        self,
        id: int = 0,
        name: str = "",
        type: ItemType | int | str | None = None,
        ilvl: int = 0,
        primary: int = 0,
        stamina: int = 0,
        requirement: int = 0,
        flavor: str = "",
        *,
        tags: tuple[str, ...] = (),
    ) -> None:
        numbers = {"ilvl": ilvl, "primary": primary, "stamina": stamina, "requirement": requirement}
        super().__init__(name, id=id, tags=tags, type=type, flavor=flavor, **numbers)

    @property
    def id(self) -> int:
        """Its number in the catalogue, which every copy shares."""
        return self._id_from(self.definition.path, self.get("id", 0))

    @property
    def stats(self) -> str:
        numbers = f"ilvl {self.ilvl}, primary {self.primary}, stamina {self.stamina}, requires level {self.requirement}"
        return numbers if self.type is None else f"{self.type}, {numbers}"

    def __str__(self) -> str:
        flavor = " ".join(self.flavor.split())
        return f"{self.name} ({self.stats})" + (f": {flavor}" if flavor else "")
