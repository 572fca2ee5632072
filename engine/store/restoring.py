"""From a record to the world that it describes, with whatever no longer fits kept aside."""

import json
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from ..narration import Message, Phrase
from ..script.expressions import Plain
from ..systems.land.rights import BARRED, PERMITS
from ..systems.quests.quests import in_hand
from ..systems.remembered.stages import STAGE_PARTS
from ..world import SLOT_TYPES, WORN, Character, Entity, Item, Location, PlotOwner, Prose
from ..world.codec import decode
from ..world.entity import EXISTS, PARENT, UNSET
from ..world.history import Step
from ..world.location import DAMAGED
from ..world.world import PLAYER
from .changes import patched
from .matching import Matcher
from .migration import Follower, definition_of
from .numbered_stages import renumber
from .pack_identity import Edition
from .record import HOMES, Record, dumps

# What reading can raise when a row is not what was written.
MALFORMED = (KeyError, IndexError, TypeError, ValueError, AttributeError, RecursionError)


class Restoration:
    """Making one changes neither the world nor the record given. It raises one of `MALFORMED` for a damaged one."""

    lapsed = Message("{place:name} belonged to {owner}, which is no longer part of this game, so it can be claimed")
    regained = Message("{place:name} belongs to {owner} again")

    def __init__(self, record: Record, edition: Edition) -> None:
        self._edition, self._world = edition, edition.world
        self.is_edited = record.says("packs") != edition.digest
        self._follower = Follower(record, edition) if self.is_edited else None
        self.record = record.copy() if self._follower is None else self._follower.follow()
        # A new release alone costs no undo. A save of the first one cannot tell that from an edit that moves nothing.
        is_unedited = record.may_say("authored") in (None, edition.authored)
        if is_unedited and self.record.facts == record.facts and self.record.plots == record.plots:
            self.record.steps = dict(record.steps)
        self.lost_steps = bool(record.steps) and not self.record.steps
        self._complete_header()
        # Values that cannot be read back, since what they were made from has gone.
        self._unreadable: list[str] = []
        self.snapshot: dict[Entity, dict[str, Any]] = {}
        self.damaged_plots: list[Entity] = []
        # What has lost its holder.
        self._spilled: list[Entity] = []
        self._read_facts()
        self._read_plots()
        self._untangle()
        self.gone, self.back = self._take_stock()
        self.done, self.undone = self._read_steps()
        self.lines = tuple(str(json.loads(line)) for _, line in sorted(self.record.lines.values()))

    @property
    def player(self) -> Character | None:
        """None if the one who was played has gone from the packs."""
        player: Character | None = self.snapshot[self._world.root].get(PLAYER.key)
        return player

    @property
    def notices(self) -> list[Phrase]:
        """What the edit has done to the owners of plots."""
        lapsed, regained = (self._follower.lapsed, self._follower.regained) if self._follower else ([], [])
        pairs = ((self.lapsed, lapsed), (self.regained, regained))
        return [message(place=place, owner=owner) for message, plots in pairs for place, owner in plots]

    def _complete_header(self) -> None:
        header, edition = self.record.header, self._edition
        for only_in_a_copy in ("summary", "copy of"):
            header.pop(only_in_a_copy, None)
        if "parts" not in header:
            header |= edition.header() | header
        for path in {origin.definition for origin in self.record.origins.values() if origin.home}:
            if HOMES + path not in header and edition.has(path):
                header[HOMES + path] = dumps(edition.homes(path))

    def _entity(self, uid: str) -> Entity | None:
        try:
            return self._world.entity(uid)
        except KeyError:
            return None

    def _read_facts(self) -> None:
        found: dict[Entity, dict[str, Any]] = {}
        for (uid, key), text in sorted(self.record.facts.items()):
            data, entity = json.loads(text), self._entity(uid)
            if entity is None:
                continue
            values = found.setdefault(entity, {})
            if key == PARENT:
                values[key] = None if data is None else self._holder(entity, data["@"])
            elif key == EXISTS:
                values[key] = bool(data)
            elif isinstance(data, dict) and "patch" in data:
                values[key] = patched(entity.definition.values.get(key) or {}, self._salvage(data["patch"]))
            elif (value := self._salvage(data)) is not UNSET:
                values[key] = value
            elif self.is_edited and '"script"' in text:
                self._unreadable.append(f"the {key.lstrip('^@')} that play gave {entity.name or 'the world'}")
        self.snapshot = dict(sorted(found.items(), key=lambda pair: pair[0].serial))
        world = self.snapshot[self._world.root]
        if not (isinstance(player := world.get(PLAYER.key), Character) and self._exists(player)):
            world.pop(PLAYER.key, None)

    def _exists(self, entity: Entity) -> bool:
        return bool(self.snapshot.get(entity, {}).get(EXISTS, entity.is_placed))

    def _salvage(self, data: Any) -> Any:
        """A value, less any entries that name what has gone; UNSET if it does so itself."""
        with suppress(KeyError, TypeError, ValueError):
            return decode(data, self._world)
        if isinstance(data, list):
            return tuple(value for value in map(self._salvage, data) if value is not UNSET)
        if data.get("sort") == Prose.sort and isinstance(text := data["script"], str) and "{" not in text:
            return Plain(text)
        if "set" in data:
            return frozenset(self._salvage(data["set"]))
        if "table" in data:
            return dict(pair for pair in self._salvage(data["table"]) if len(pair) == 2)
        return UNSET

    def _holder(self, entity: Entity, uid: str) -> Entity:
        """That holder, or if it has gone, the nearest thing that held it in turn."""
        record, seen = self.record, set()
        while (holder := self._entity(uid)) is None and uid and uid not in seen:
            seen.add(uid)
            if (uid, PARENT) in record.facts:
                uid = (json.loads(record.facts[uid, PARENT]) or {}).get("@", "")
            else:
                uid = (record.origins[uid].home if uid in record.origins else None) or ""
        if seen:
            self._spilled.append(entity)
        return holder or self._edition.start

    def _read_plots(self) -> None:
        for name, columns in self.record.plots.items():
            if (place := self._edition.plot_called(name)) is None:
                continue
            owner = PlotOwner.from_columns(*columns)
            if owner is None:
                self.snapshot.setdefault(place, {})[DAMAGED.key] = True
                self.damaged_plots.append(place)
            elif owner != place.definition.values.get(Location.owner.key, PlotOwner.NONE):
                self.snapshot.setdefault(place, {})[Location.owner.key] = owner

    def _untangle(self) -> None:
        """The player put the bag in the box, and then the author put the box in the bag."""
        for entity, values in self.snapshot.items():
            holder, seen = values.get(PARENT), set()
            while holder is not None and holder is not UNSET and holder is not entity and holder not in seen:
                seen.add(holder)
                holder = self.snapshot.get(holder, {}).get(PARENT, holder.home)
            if holder is entity:
                values[PARENT] = None if entity.section == "locations" else self._edition.start

    def _take_stock(self) -> tuple[list[str], list[str]]:
        """The names of what has newly lost its definition, and of what has regained one."""
        record, before, aside = self.record, self.record.says("aside"), dict[str, str]()
        if not self.is_edited:
            return [], []
        for uid in dict.fromkeys((*record.origins, *(uid for uid, _ in record.facts))):
            path = definition_of(uid, record)
            # Scenery that went with its place is not named beside it.
            is_implied = path.count("/") > 2 and not self._edition.has(path.partition("/")[2].rpartition("/")[0])
            if not (self._edition.has(path) or is_implied or record.facts.get((uid, EXISTS)) == "false"):
                aside.setdefault(path, record.origins[uid].name if uid in record.origins else path.partition("/")[2])
        record.header["aside"] = dumps(aside)
        gone = [name for path, name in aside.items() if path not in before]
        return sorted(gone), sorted(name for path, name in before.items() if path not in aside)

    def _read_steps(self) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
        try:
            done, undone = self._decode_steps(self.record.steps.values())
        except MALFORMED:
            # A plug-in that has gone, say: the game itself is still whole.
            return self._lose_steps()
        # Undo and redo must not be a way to give a damaged plot an owner, or to take back its price.
        if self.damaged_plots and any(self._touches_damage(step) for step in (*done, *undone)):
            return self._lose_steps()
        return tuple(done), tuple(reversed(undone))

    def _decode_steps(self, steps: Iterable[tuple[int, int, str]]) -> tuple[list[Step], list[Step]]:
        world, done, undone = self._world, list[Step](), list[Step]()
        for number, is_undone, text in sorted(steps):
            label, rows = json.loads(text)
            changes = [(world.entity(uid), str(key), decode(a, world), decode(b, world)) for uid, key, a, b in rows]
            (undone if is_undone else done).append(Step(str(label), tuple(changes), int(number)))
        return done, undone

    def _renumber_stages(self, follower: Follower) -> Mapping[tuple[Entity, int], int | None]:
        if follower.outline() is not None or self.player is None or not in_hand(self.player):
            return {}
        steps: list[Step] = []
        with suppress(*MALFORMED):
            steps = self._decode_steps(follower.steps())[0]
        return renumber(self.player, steps)

    def _touches_damage(self, step: Step) -> bool:
        return any(one in self.damaged_plots and key == Location.owner.key for one, key, _, _ in step.changes)

    def _lose_steps(self) -> tuple[tuple[Step, ...], tuple[Step, ...]]:
        self.record.steps, self.lost_steps = {}, True
        return (), ()

    def mend(self) -> None:
        """Once the world has become the snapshot, put right what the edit has made impossible."""
        if self._follower is None:
            return
        stages = self._renumber_stages(self._follower)
        version = self._world.version
        self._carry_parts(self._follower, stages)
        for plot, _ in self._follower.lapsed:
            plot[PERMITS], plot[BARRED] = {}, False
        for thing in self._spilled:
            holder = thing.parent
            if thing[WORN] is not None:
                thing[WORN] = None
            if isinstance(holder, Character) and not holder.has_room_for():
                thing.parent = holder.parent
        holders = dict.fromkeys(one.parent for one in self.snapshot)
        for wearer in (one for one in holders if isinstance(one, Character)):
            _mend_gear(sorted(wearer.contents, key=lambda thing: WORN.key not in thing.own))
        if self.record.steps and self._world.version != version:
            self.done, self.undone = self._lose_steps()

    def _carry_parts(self, follower: Follower, stages: Mapping[tuple[Entity, int], int | None]) -> None:
        outline, lost = follower.outline(), list(self._unreadable)
        for name, parts in self._world.vocabulary.parts.items():
            matcher = Matcher(parts, None if outline is None else outline.get(name), follower.renamed_keys)
            matcher.known = stages if parts is STAGE_PARTS else {}
            for entity in self.snapshot:
                parts.carry(entity, matcher)
            lost += matcher.lost
        self.gone = [*self.gone, *sorted(set(lost))]


def _mend_gear(things: Iterable[Entity]) -> None:
    """One thing to a slot, and only a thing that fits it."""
    taken = set()
    for thing in things:
        if (slot := thing[WORN]) is None:
            continue
        if slot in taken or thing[Item.type] is not SLOT_TYPES[slot]:
            thing[WORN] = None
        else:
            taken.add(slot)
