"""People and creatures, with their gear, levels and guild."""

from __future__ import annotations

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, overload

from msgspec import Struct

from .entity import Entity
from .fields import Field
from .gear import RACES, SLOT_TYPES
from .guild import GUILD, JOINED, Guild
from .item import WORN, Item
from .reading import Invalid, Reader
from .references import Ref
from .shapes import Many, Schema, Shape, Text, Whole, limit
from .traits import GOLD, STACKS, STOCKIST
from .words import key_of, quote, suggest

if TYPE_CHECKING:
    from .world import World

EXTRA_RACES: Field[tuple[str, ...]] = Field("races", (), Many(Text()), "Races beyond the first four.", on="settings")
# What a player's own aliases stand for.
SHORTHANDS: Field[Mapping[str, str]] = Field("shorthands", {}, on="characters")


def races(world: World | None) -> tuple[str, ...]:
    return RACES if world is None else (*RACES, *world.root[EXTRA_RACES])


class _Race(Text):
    def read(self, raw: Any, reader: Reader) -> str:
        return self.check(raw, reader.world)

    def check(self, value: Any, world: World | None) -> str:
        known = races(world)
        for number, race in enumerate(known):
            if key_of(str(value)) in (key_of(race), str(number)):
                return race
        hint = suggest(str(value), known) or ' A pack adds more with the setting "races".'
        raise Invalid(f"{quote(value)} is not one of the races {', '.join(known)}.{hint}")


class Wearing(Struct, frozen=True):
    what: Item
    slot: int | None = None


class _Wearing(Shape[Wearing]):
    item, slot = Ref("things", placing=True), Whole(0, len(SLOT_TYPES) - 1)

    def read(self, raw: Any, reader: Reader) -> Wearing:
        if not (isinstance(raw, dict) and len(raw) == 1):
            return Wearing(self._item(raw, reader))
        [(slot, name)] = raw.items()
        return Wearing(self._item(name, reader), self.slot.read(slot, reader))

    def _item(self, raw: Any, reader: Reader) -> Item:
        item = self.item.read(raw, reader)
        if not isinstance(item, Item):
            raise Invalid(f"{quote(item.name)} is a creature, and cannot be worn.")
        return item

    def schema(self) -> Schema:
        return {"anyOf": [self.item.schema(), {"type": "object", "additionalProperties": self.item.schema()}]}


WEARS: Field[tuple[Wearing, ...]] = Field(
    "wears", (), Many(_Wearing()), 'The gear it starts in. `{"11": "ring"}` picks the slot.', on="characters"
)


class Gear(Sequence[Item | None]):
    """A character's 14 slots. What is written over goes to the inventory."""

    def __init__(self, wearer: Character) -> None:
        self._wearer = wearer

    def _slots(self) -> list[Item | None]:
        slots: list[Any] = [None] * len(SLOT_TYPES)
        for thing in self._wearer._contents:
            if (slot := thing[WORN]) is not None:
                slots[slot] = thing
        return slots

    def __len__(self) -> int:
        return len(SLOT_TYPES)

    def __iter__(self) -> Any:
        return iter(self._slots())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._slots() == list(other)

    def __repr__(self) -> str:
        return repr(self._slots())

    @overload
    def __getitem__(self, slot: int) -> Item | None: ...
    @overload
    def __getitem__(self, slot: slice) -> Sequence[Item | None]: ...
    def __getitem__(self, slot: int | slice) -> Any:
        return self._slots()[slot]

    def __setitem__(self, slot: int, item: Item | None) -> None:
        old, wearer = self[slot], self._wearer
        if item is not None and item.type is not SLOT_TYPES[slot]:
            raise ValueError(f"{item.name} does not fit slot {slot}, which takes a {SLOT_TYPES[slot]}.")
        if old is not None and old is not item:
            if not wearer.has_room_for(old, instead_of=item):
                raise ValueError(f"{wearer.name} has no room for {old.name}.")
            old[WORN] = None
        if item is not None:
            item.parent = wearer
            item[WORN] = slot % len(SLOT_TYPES)


class Character(Entity):
    """Anyone who can act. A value out of range raises `ValueError`."""

    __slots__ = ()

    section = "characters"
    name = Field("name", "", Text(), Entity.name.doc, on="characters", read_only=True)
    race = Field("race", "", _Race(), "Its race, by name or number.", on="characters", read_only=True)
    level = Field("level", 0, Whole(0, "max_level"), "Its level.", on="characters")
    exp = Field("exp", 0, Whole(0), "Its experience towards the next level.", on="characters", read_only=True)
    gold = GOLD

    def __init__(
        self,
        id: int = 0,
        name: str = "",
        race: str | int = "",
        level: int = 0,
        exp: int = 0,
        guild: Guild | None = None,
        gear: Iterable[Item | None] = (),
        inventory: Iterable[Item] = (),
        *,
        gold: int = 0,
        tags: tuple[str, ...] = (),
    ) -> None:
        super().__init__(name, id=id, tags=tags, race=race, level=level, exp=exp, gold=gold)
        self.guild = guild
        for slot, item in enumerate(gear):
            self.gear[slot] = item
        self.inventory = tuple(inventory)

    def __str__(self) -> str:
        facts = [self.race, f"level {self.level}", f"guild {self.guild.name}" if self.guild else ""]
        return f"{self.name} ({', '.join(filter(None, facts))})"

    @property
    def guild(self) -> Guild | None:
        return self[GUILD]

    @guild.setter
    def guild(self, guild: Guild | None) -> None:
        if guild is not None and not isinstance(guild, Guild):
            raise ValueError(f"guild: {guild!r} is not a guild.")
        if guild is not self.guild:
            self[JOINED] = 0 if self.world is None or guild is None else self.world.count("joinings")
            self[GUILD] = guild

    @property
    def gear(self) -> Gear:
        return Gear(self)

    @property
    def inventory(self) -> tuple[Entity, ...]:
        """What it carries directly and does not wear. What a new inventory leaves out goes to the ground."""
        return tuple([thing for thing in self._contents if thing[WORN] is None])

    @inventory.setter
    def inventory(self, things: Iterable[Entity]) -> None:
        things = list(things)
        if not self._fits(things):
            raise ValueError(f"inventory: the most is {limit(self.world, 'max_inventory')} things.")
        for thing in self.inventory:
            if thing not in things:
                thing.parent = self.parent
        for thing in things:
            thing.parent, thing[WORN] = self, None

    @property
    def places_used(self) -> int:
        return self._places(self.inventory)

    def has_room_for(self, *things: Entity, instead_of: Entity | None = None) -> bool:
        """Whether the inventory could hold these too, once `instead_of` has left it."""
        if len(self._contents) + len(things) <= limit(self.world, "max_inventory"):
            return True
        if self[STOCKIST] or (things and instead_of is None and all(map(self._joins_a_stack, things))):
            return True
        return self._fits({*self.inventory, *things} - {instead_of})

    def _joins_a_stack(self, thing: Entity) -> bool:
        """Like ones stand side by side in the order of things, so its neighbours are asked before all the rest."""
        at = bisect(self._contents, thing.serial, key=lambda one: one.serial)
        beside = self._contents[max(0, at - 1) : at + 1]
        path = thing.definition.path
        return thing[STACKS] and any(
            one is not thing and one.definition.path == path and one[STACKS] and one[WORN] is None for one in beside
        )

    def _fits(self, things: Iterable[Any]) -> bool:
        return self._places(things) <= limit(self.world, "max_inventory")

    def _places(self, things: Iterable[Entity]) -> int:
        return 0 if self[STOCKIST] else len({thing.definition.path if thing[STACKS] else thing for thing in things})

    @property
    def exp_needed(self) -> int:
        """What it costs to leave the present level."""
        return self.level * limit(self.world, "exp_per_level")

    def add_exp(self, amount: int) -> None:
        """Gain experience, and every level that it pays for. At the highest level this changes nothing."""
        if type(amount) is not int or amount <= 0:
            raise ValueError(f"Experience must be a positive whole number, not {amount!r}.")
        top, rate = limit(self.world, "max_level"), limit(self.world, "exp_per_level")
        level, exp = self.level, self.exp + amount
        if level >= top:
            return
        while level < top and exp >= level * rate:
            level, exp = level + 1, exp - level * rate
        self.level = level
        self[Character.exp] = exp if level < top else 0
