"""What the packs say of one name, shared by every instance of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from .fields import TAG, UNTIL_MOVED
from .words import key_of

if TYPE_CHECKING:
    from .entity import Entity


class Definition:
    __slots__ = (
        "base",
        "edits",
        "entity",
        "instances",
        "key",
        "kinds",
        "lapsing",
        "lineage",
        "memo",
        "section",
        "values",
    )

    # The one entity of a location, guild or record; the first of a character; for a thing or kind, a prototype that
    # is nowhere and stands for any of its instances.
    entity: Entity

    def __init__(self, section: str, name: str, values: dict[str, Any] | None = None) -> None:
        self.section, self.key = section, key_of(name)
        self.values: dict[str, Any] = {"name": name, **(values or {})}
        # Its ancestors, the most general first, and then itself.
        self.lineage: tuple[Definition, ...] = (self,)
        self.kinds = frozenset((self.key,))
        self.instances: dict[Entity, None] = {}
        # What the packs wrote, with its place in them. Only the loader and the workbench read it.
        self.edits: list[Any] = []
        self.base = self
        self.lapsing: tuple[str, ...] = ()
        # What other layers work out from its name, for the instances that have not been renamed.
        self.memo: dict[str, Any] = {}

    def __repr__(self) -> str:
        return f"<{self.path}>"

    @property
    def path(self) -> str:
        return f"{self.section}/{self.key}"

    @property
    def tags(self) -> set[str]:
        return {key[1:] for key, value in self.values.items() if key[0] == TAG and value}

    def variant(self, values: dict[str, Any]) -> Definition:
        """The same definition for one instance that starts out differently, such as a helm that starts worn."""
        twin = Definition.__new__(Definition)
        for slot in self.__slots__:
            setattr(twin, slot, getattr(self, slot))
        twin.values = self.values | values
        twin.lapsing = tuple(key for key in twin.values if key[0] == UNTIL_MOVED)
        return twin
