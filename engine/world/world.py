"""One game's entities, with the journal, the clock and the indexes that keep a turn's cost apart from their number."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator, Mapping
from operator import attrgetter
from threading import RLock
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from .cast import Cast
from .character import WEARS, Character
from .definition import Definition
from .entity import EXISTS, PARENT, UNSET, Entity
from .fields import PHYSICAL, TIMER, Field
from .gear import SLOT_TYPES
from .guild import Guild
from .item import WORN, Item
from .location import Location
from .references import Ref
from .timers import Timer, Timers
from .traits import CONTAINS, SCENERY
from .vocabulary import Vocabulary
from .words import key_of

T = TypeVar("T")
E = TypeVar("E", bound=Entity)

# The entity, the key, the old value and the new.
Change = tuple[Entity, str, Any, Any]

CLOCK = Field("clock", 0, on="world")
SCORE = Field("score", 0, on="world")
OUTCOME: Field[str | None] = Field("outcome", None, on="world")
PLAYER: Field[Character | None] = Field("player", None, Ref("characters"), "Who the player starts as.", on="pack")
_CLASSES: dict[str, type[Entity]] = {"locations": Location, "guilds": Guild, "characters": Character}
# Whatever is made in play sorts after all that the packs place.
_FIRST_SPAWNED = 2**40
_BY_SERIAL = attrgetter("serial")


class World:
    def __init__(self, vocabulary: Vocabulary | None = None) -> None:
        self.vocabulary = vocabulary or Vocabulary()
        self.journal: list[Change] = []
        # Rises with every change, forwards or back: anything worked out from the world holds while this stands still.
        self.version = 0
        # The version, the viewer and the answer when it was last asked what someone sees.
        self.sight: tuple[int, Entity | None, list[Entity]] = (0, None, [])
        self.timers, self.cast = Timers(), Cast()
        # Held by a turn, and by each change, so that a program's threads cannot write in the middle of one.
        self.lock = RLock()
        # The player who set going whatever is happening. Timers remember it.
        self.cause: Character | None = None
        # The characters that have a seat. The audience keeps this.
        self.viewers: Collection[Character] = ()
        # Each is called after every change, forwards or back, with the entity, the key, and the old parent if it moved.
        self.observers: list[Callable[[Entity, str, Entity | None], None]] = []
        # What has changed parent since the audience last looked.
        self.moved: set[Entity] = set()
        self.definitions: dict[str, dict[str, Definition]] = {}
        # Everything that the packs make, and everything else that exists, by uid.
        self.entities: dict[str, Entity] = {}
        # Every entity that may differ from what the packs make of it.
        self.changed: set[Entity] = set()
        self.characters: dict[int, Character] = {}
        self.guilds: dict[int, Guild] = {}
        # The catalogue: one prototype for each thing that the packs define.
        self.items: dict[int, Item] = {}
        # What the packs' conditions, prose and effects were compiled to, by sort and source, for saves that hold one.
        self.scripts: dict[tuple[str, str], Any] = {}
        # What was made in play and is gone lasts only while something, such as an undo step, still refers to it.
        self._gone: WeakValueDictionary[str, Entity] = WeakValueDictionary()
        self._destroyed: list[Entity] = []
        self._serial = 0
        self.root = self.establish(self.define(Definition("world", "")))
        for section in ("things", "guilds"):
            self.define(Definition(section, ""))
        # A puddle is no pack's, and is a thing all the same.
        self.definitions["things"][""].kinds |= {"thing"}

    def __getitem__(self, field: Field[T]) -> T:
        """A setting, or another value of the world as a whole."""
        return self.root[field]

    def __setitem__(self, field: Field[T], value: T) -> None:
        self.root[field] = value

    @property
    def now(self) -> int:
        """Minutes since the game began."""
        return self.root[CLOCK]

    def count(self, name: str) -> int:
        """The next number of a journalled sequence, from 1."""
        number: int = self.root.get(name, 0) + 1
        self.root.set(name, number)
        return number

    def define(self, definition: Definition, *, creature: bool = False) -> Entity:
        """Register a definition, and give it its entity."""
        section = definition.section
        plain = Item if section in ("things", "kinds") else Entity
        uid = definition.path + "+0" * (section in ("things", "kinds", "materials"))
        self.definitions.setdefault(section, {})[definition.key] = definition
        definition.entity = (Character if creature else _CLASSES.get(section, plain)).of(self, definition, uid, 0)
        self.entities[uid] = definition.entity
        return definition.entity

    def establish(self, entity: E, parent: Entity | None = None) -> E:
        """Make an entity part of the world as it starts. This is no change, so it is not journalled."""
        self._serial += 1
        self.version += 1
        entity.serial, entity.home, entity._parent = self._serial, parent, parent
        entity.exists = entity.is_placed = True
        if parent is not None:
            if not parent._contents:
                parent._contents = []
            parent._contents.append(entity)
        if entity.section == "things":
            self.entities[entity.uid] = entity
            entity.definition.instances[entity] = None
        else:
            self._index(entity)
        return entity

    def add(self, entity: E, parent: Entity | None = None) -> E:
        """Take in an entity that was made in Python, with all that it holds, as part of the world as it starts."""
        definition, contents = entity.definition, entity.contents
        entity.world, entity._contents = self, []
        entity.uid = definition.path if definition.path not in self.entities else f"{definition.path}#{self._serial}"
        self.definitions.setdefault(definition.section, {}).setdefault(definition.key, definition)
        self.establish(entity, parent)
        if isinstance(entity, Item):
            self.items.setdefault(entity.id, entity)
        elif isinstance(entity, Character):
            self.root.definition.values.setdefault(PLAYER.key, entity)
            if entity.guild is not None and entity.guild.world is None:
                self.add(entity.guild)
        for thing in contents:
            self.add(thing, entity)
        return entity

    def spawn(self, like: E, parent: Entity | None = None) -> E:
        """A new instance of `like`'s definition, with what that contains and wears. Listeners use `Listener.spawn`."""
        definition = like.definition.base
        made: Any = self.entity(f"{definition.path}+{self.count('spawned')}")
        made.write(EXISTS, True)
        made.write(PARENT, parent)
        for thing, slot in starting_contents(definition):
            self.spawn(thing, made)[WORN] = slot
        spawned: E = made
        return spawned

    def blank(self, section: str) -> Entity:
        """The prototype of a thing or guild that no pack defines."""
        return self.definitions[section][""].entity

    def destroy(self, entity: Entity) -> None:
        """Remove an entity and all it holds. It keeps its state until the turn ends, so that it can be spoken of."""
        for doomed in [*entity.descendants(), entity]:
            doomed.write(PARENT, None)
            doomed.write(EXISTS, False)
            self._destroyed.append(doomed)

    def sweep(self) -> None:
        while self._destroyed:
            if not (entity := self._destroyed.pop()).exists:
                for key in list(entity.own):
                    entity.write(key, UNSET)

    def entity(self, uid: str) -> Entity:
        """The entity with this uid, existing or not. Raises `KeyError` if the packs could not have made it."""
        found = self.entities.get(uid) or self._gone.get(uid)
        if found is None:
            path, _, number = uid.rpartition("+")
            section, _, key = path.partition("/")
            if not number.isdecimal():
                raise KeyError(uid)
            definition = self.definitions[section][key]
            found = self._gone[uid] = type(definition.entity).of(self, definition, uid, _FIRST_SPAWNED + int(number))
        return found

    def named(self, section: str, name: str) -> Entity | None:
        definition = self.definitions.get(section, {}).get(key_of(name))
        return None if definition is None else definition.entity

    def section(self, section: str) -> list[Entity]:
        """The entity of each definition in a section, in the order written."""
        return [definition.entity for key, definition in self.definitions.get(section, {}).items() if key]

    def having(self, field: Field[Any]) -> list[Entity]:
        """Every existing entity that the packs give this field. Its cost follows the packs: keep it out of turns."""
        definitions = (one for section in self.definitions.values() for one in section.values())
        return sorted((e for one in definitions if one.values.get(field.key) for e in one.instances), key=_BY_SERIAL)

    def find(self, name: str) -> list[Entity]:
        key = key_of(name)
        physical = (one for one in self.entities.values() if one.exists and one.section in PHYSICAL)
        return sorted((one for one in physical if key in (one.definition.key, key_of(one.name))), key=_BY_SERIAL)

    def nearest(self, like: Entity, near: Entity | None) -> Entity:
        """The instance that a name in a pack means: one that `near` holds, else one around it, else the first."""
        instances = like.definition.instances
        if len(instances) == 1:
            return next(iter(instances))
        if near is not None and like.section in ("things", "characters"):
            for holder in (near, near.place or near):
                for thing in (holder, *holder.descendants()):
                    if thing.is_a(like):
                        return thing
        return min(instances, key=_BY_SERIAL, default=like)

    def schedule(self, entity: Entity, name: str, minutes: int, event: object) -> None:
        """Post `event` after at least a minute. It replaces the entity's timer of that name, and ends with it."""
        cause = None if getattr(event, "is_ambient", False) else self.cause
        entity.write(TIMER + name, Timer(self.now + max(1, minutes), event, cause))

    def cancel(self, entity: Entity, name: str) -> None:
        entity.write(TIMER + name, UNSET)

    def due(self, entity: Entity, name: str) -> int | None:
        """When that timer is due, if it is set."""
        timer: Timer | None = entity.own.get(TIMER + name)
        return None if timer is None else timer.due

    def roll_back(self, length: int) -> None:
        """Take back every change after the first `length` of the journal."""
        while len(self.journal) > length:
            entity, key, old, _ = self.journal.pop()
            entity.put(key, old)

    def snapshot(self) -> dict[Entity, Mapping[str, Any]]:
        """All that play has changed."""
        found = {entity: entity.differences() for entity in sorted(self.changed, key=attrgetter("uid"))}
        return {entity: differences for entity, differences in found.items() if differences}

    def become(self, snapshot: Mapping[Entity, Mapping[str, Any]]) -> None:
        """Change, through the journal, into the world that a snapshot describes."""
        for entity in [*self.snapshot(), *snapshot]:
            fresh = {**dict.fromkeys(entity.own, UNSET), EXISTS: entity.is_placed, PARENT: entity.home}
            for key, value in (fresh | dict(snapshot.get(entity, {}))).items():
                entity.write(key, value)

    def note(self, entity: Entity, key: str, value: Any) -> None:
        """Keep the indexes true after a change."""
        self.version += 1
        self.changed.add(entity)
        if key[0] == TIMER:
            self.timers.note(entity, key, value)
        elif key == PARENT:
            self.moved.add(entity)
        elif key == EXISTS:
            self._index(entity)
        elif key == "name" and isinstance(entity, Character):
            self.cast.note(entity)
        if not entity.exists and not entity.is_placed and not entity.own:
            self.changed.discard(entity)

    def _index(self, entity: Entity) -> None:
        by_id: Any = {"characters": self.characters, "guilds": self.guilds}.get(entity.section)
        if isinstance(entity, Character):
            self.cast.note(entity)
        if entity.exists:
            self.entities[entity.uid] = entity
            entity.definition.instances[entity] = None
            if by_id is not None:
                by_id[entity.id] = entity
            return
        entity.definition.instances.pop(entity, None)
        if by_id is not None:
            by_id.pop(entity.id, None)
        if not entity.is_placed and entity.uid in self.entities:
            self._gone[entity.uid] = self.entities.pop(entity.uid)


def starting_contents(definition: Definition) -> Iterator[tuple[Entity, int | None]]:
    """The prototype of each thing that an instance starts with, and the slot that it is worn in."""
    values = definition.values
    if wears := values.get(WEARS.key):
        free = set(range(len(SLOT_TYPES))) - {wearing.slot for wearing in wears}
        for wearing in wears:
            slot = wearing.slot
            if slot is None and wearing.what.type is not None:
                slot = next((one for one in wearing.what.type.slots if one in free), None)
                free -= {slot}
            yield wearing.what, slot
    for placement in (*values.get(CONTAINS.key, ()), *values.get(SCENERY.key, ())):
        for _ in range(placement.count):
            yield placement.what, None
