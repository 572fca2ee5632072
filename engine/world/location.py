"""Places, and the ways between them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from msgspec import Struct

from .entity import Entity
from .fields import Field, Tag
from .limits import LONGEST_ACTION
from .patches import Change
from .plot_owner import HousingMode, PlotOwner
from .reading import Condition, Prose, Reader
from .references import If, Ref, Say
from .shapes import Choice, Form, Many, Minutes, Schema, Shape, Table, Word
from .traits import HIDDEN

_PAIRS = (("north", "south"), ("east", "west"), ("northeast", "southwest"), ("northwest", "southeast"))
_PAIRS_OFF_THE_MAP = (("up", "down"), ("in", "out"))
OPPOSITES = {one: other for a, b in (*_PAIRS, *_PAIRS_OFF_THE_MAP) for one, other in ((a, b), (b, a))}
SHORT_DIRECTIONS = {
    **{way[0] + way[5:6]: way for pair in _PAIRS for way in pair},
    "u": "up",
    "d": "down",
    "inside": "in",
    "outside": "out",
}


class Exit(Struct, frozen=True):
    to: Location | None = None
    door: Entity | None = None
    # The direction of the way back: True for the opposite one, False for none.
    back: str | bool = True
    # With `refuse`, the way is open only while this holds; without, it is not even there otherwise.
    if_: Condition | None = None
    refuse: Prose | None = None
    minutes: int | None = None
    tags: tuple[str, ...] = ()

    @property
    def is_apparent(self) -> bool:
        """It leads somewhere, and no hidden door conceals it."""
        return self.to is not None and not (self.door is not None and self.door.exists and self.door[HIDDEN])


class Direction(Word):
    def read(self, raw: Any, reader: Reader) -> Any:
        word = super().read(raw, reader)
        return {"true": True, "false": False}.get(word, SHORT_DIRECTIONS.get(word, word))

    def check(self, value: Any, world: Any) -> str:
        return super().check(str(value) if isinstance(value, bool) else value, world)

    def schema(self) -> Schema:
        return {"type": ["string", "number", "boolean"], "examples": list(OPPOSITES)}


class _Owner(Shape[PlotOwner]):
    holder = Ref("characters", "guilds")

    def read(self, raw: Any, reader: Reader) -> PlotOwner:
        holder = self.holder.read(raw, reader)
        return (PlotOwner.for_guild if holder.section == "guilds" else PlotOwner.for_character)(holder.id)

    def check(self, value: Any, world: Any) -> PlotOwner:
        if not isinstance(value, PlotOwner):
            raise ValueError(f"owner: {value!r} is not a PlotOwner.")
        return value

    def schema(self) -> Schema:
        return self.holder.schema()


class _Way(Form[Exit]):
    def unmake(self, old: Any, changes: list[Change]) -> dict[str, Any]:
        """A way that only refused is opened by being given somewhere to lead."""
        kept = super().unmake(old, changes)
        if old.to is None and old.if_ is None and any(change.key == "to" for change in changes):
            kept.pop("refuse", None)
        return kept


_EXIT = _Way(
    Exit,
    short="to",
    to=Ref("locations"),
    door=Ref("things", placing=True),
    back=Direction(),
    if_=If(),
    refuse=Say(),
    minutes=Minutes(0, LONGEST_ACTION),
    tags=Many(Word()),
)

INSIDE: Field[Location | None] = Field("in", None, Ref("locations"), "The larger place it is part of.", on="locations")
PLOT = Tag("plot", "It is land that can be claimed.", on="locations")
# Its saved row names no single owner, so nobody may claim, change or sell it.
DAMAGED = Field("damaged", False, on="locations")
HOUSING = Field(
    "housing", HousingMode.BOTH, Choice({mode.value: mode for mode in HousingMode}), "Who may own land.", on="settings"
)


class Location(Entity):
    __slots__ = ()

    section = "locations"
    exits: Field[Mapping[str, Exit]] = Field(
        "exits", {}, Table(_EXIT, Direction()), "The ways out, by direction. Each leads back too.", on="locations"
    )
    owner = Field("owner", PlotOwner.NONE, _Owner(), "Who holds this plot.", on="locations", implies=("plot",))

    def way(self, actor: Entity, direction: str) -> Exit | None:
        way = self[Location.exits].get(direction)
        return way if way is None or way.if_ is None else self.ways(actor).get(direction)

    def ways(self, actor: Entity) -> dict[str, Exit]:
        """The exits that are there for this actor now."""
        return {
            direction: way
            for direction, way in self.exits.items()
            if way.if_ is None or way.refuse is not None or way.if_.holds({"self": self, "actor": actor})
        }
