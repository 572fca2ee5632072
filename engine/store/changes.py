"""Keeps a record in step with a running world, at a cost that follows the turn."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Any

from msgspec import Struct

from ..world import Entity, Location, PlotOwner
from ..world.chance import SEED
from ..world.codec import encode, saved_name
from ..world.entity import EXISTS, PARENT, UNSET
from ..world.history import DEPTH, History, Step
from ..world.location import DAMAGED, PLOT
from ..world.world import PLAYER
from .pack_identity import Edition
from .record import HOMES, Edit, Record, dumps

_OWNER = Location.owner.key
_PLOT_KEYS = frozenset((_OWNER, DAMAGED.key))
_PLACED = ("things", "characters")
# Kept even where the packs agree, since no edit to them may change these.
ALWAYS = (PLAYER.key, SEED.key)


class Ledger:
    """The record also holds rows that the world cannot use at present. They stay until play writes over them."""

    def __init__(self, edition: Edition, history: History, record: Record) -> None:
        """`record` must hold the steps and lines of `history`, or none."""
        self.record, self._edition, self._history, self._world = record, edition, history, edition.world
        self._steps = (history.done, history.undone) if record.steps else ((), ())
        self._lines = history.lines if record.lines else ()
        self._line_count = max((number for number, _ in record.lines.values()), default=0)
        self._edits: list[Edit] = []
        self._homes: set[str] = set()
        self._unpacked: set[Entity] = set()

    @classmethod
    def of_world(cls, edition: Edition, history: History) -> "Ledger":
        ledger = cls(edition, history, Record(header=edition.header()))
        ledger.catch_up((entity, key) for entity, keys in edition.world.snapshot().items() for key in keys)
        return ledger

    def fork(self) -> "Ledger":
        twin = Ledger(self._edition, self._history, self.record.copy())
        twin._steps, twin._lines = self._steps, self._lines
        return twin

    def catch_up(self, changed: Iterable[tuple[Entity, str]]) -> None:
        """Take in these changes, and all that every save must hold."""
        edition, rows = self._edition, self.record.plots
        plots = [(place, _OWNER) for place in edition.plots() if edition.plot_name(place) not in rows]
        self.apply(self.edits([*changed, *plots, *((self._world.root, key) for key in ALWAYS)]))

    def edits(self, changed: Iterable[tuple[Entity, str]]) -> list[Edit]:
        """What `apply` needs to bring the record up to date. Raises `TypeError` for a value that cannot be kept."""
        edits = self._edits = []
        self._homes = set()
        facts, root = self.record.facts, self._world.root
        for entity, key in dict.fromkeys(changed):
            if entity.section == "locations" and (key in _PLOT_KEYS or key == PLOT.key):
                self._note_plot(entity)
                if key in _PLOT_KEYS:
                    continue
            value = root.get(key) if entity is root and key in ALWAYS else _difference(entity, key)
            text = None if value is UNSET else dumps(self._encode(value, entity.definition.values.get(key)))
            if facts.get((entity.uid, key)) != text:
                edits.append(("facts", (entity.uid, key), text))
                self._mention(entity)
            if key == PARENT and entity.section == "things":
                self._unpack(entity)
            elif key == PLAYER.key and entity is root:
                self._unpack(value)
        self._note_steps()
        self._note_lines()
        return edits

    def apply(self, edits: list[Edit]) -> None:
        history = self._history
        self.record.apply(edits)
        self._line_count += len(self._new_lines())
        self._steps, self._lines = (history.done, history.undone), history.lines

    def _encode(self, value: Any, defined: Any = None) -> Any:
        """A table such as a place's exits is kept as a patch, so that an author's later entries still reach it."""
        if defined and isinstance(value, dict) and isinstance(defined, Mapping):
            patch = {key: entry for key, entry in value.items() if defined.get(key, UNSET) != entry}
            patch |= {key: UNSET for key in defined if key not in value}
            if list(patched(defined, patch)) == list(value):
                return {"patch": encode(patch, self._meet)}
        return encode(value, self._meet)

    def _meet(self, part: object) -> None:
        kind = type(part)
        if isinstance(part, Entity | PlotOwner):
            self._mention(part)
            return
        is_named = isinstance(part, Struct | Enum) or hasattr(kind, "_fields")
        # Found now, it costs one turn; found on resuming, it would be lost without a word.
        if is_named and self._world.vocabulary.types.get(saved_name(kind)) is not kind:
            raise TypeError(f"A save could not read {part!r} back: use a frozen struct that discovery can find.")

    def _mention(self, met: Entity | PlotOwner) -> None:
        entity: Entity | None
        if isinstance(met, PlotOwner):
            entity = self._world.characters.get(met.character_id) or self._world.guilds.get(met.guild_id)
        else:
            # The uid of what is made in play says all that there is to say.
            entity = met if met.is_placed else None
        while entity is not None and entity is not UNSET and entity.uid not in self.record.origins:
            self._edits.append(("origins", entity.uid, self._edition.origin(entity)))
            row = HOMES + entity.definition.path
            if entity.section in _PLACED and row not in self.record.header and row not in self._homes:
                self._homes.add(row)
                self._edits.append(("header", row, dumps(self._edition.homes(entity.definition.path))))
            entity = entity.home

    def _unpack(self, holder: Entity) -> None:
        """What came along inside a thing is the player's as much as the thing is."""
        if holder._contents and holder.is_placed and holder not in self._unpacked:
            self._unpacked.add(holder)
            for inner in holder.descendants():
                self._mention(inner)

    def _note_plot(self, place: Entity) -> None:
        owner = place[Location.owner]
        if not place[DAMAGED]:
            name = self._edition.plot_name(place)
            is_plot = place.exists and (place[PLOT] or owner.is_owned)
            self._edits.append(("plots", name, (owner.character_id, owner.guild_id) if is_plot else None))
            self._mention(owner)

    def _note_steps(self) -> None:
        done, undone, (old_done, old_undone) = self._history.done, self._history.undone, self._steps
        if done is old_done and undone is old_undone:
            return
        if len(done) > 1 and old_done and done[-2] is old_done[-1] and not undone and not old_undone:
            self._note_step(done[-1], False, None)
            return
        rows = self.record.steps
        old = {step.number % DEPTH: step for step in (*old_done, *old_undone)}
        for is_undone, steps in ((False, done), (True, undone)):
            for step in steps:
                slot = step.number % DEPTH
                row = rows[slot] if old.pop(slot, None) is step else None
                if row is None or row[1] != is_undone:
                    self._note_step(step, is_undone, row[2] if row else None)
        self._edits += [("steps", slot, None) for slot in old]

    def _note_step(self, step: Step, is_undone: bool, text: str | None) -> None:
        text = text or dumps([step.label, [[one.uid, key, encode(a), encode(b)] for one, key, a, b in step.changes]])
        self._edits.append(("steps", step.number % DEPTH, (step.number, int(is_undone), text)))

    def _new_lines(self) -> tuple[str, ...]:
        """A turn adds one line at most; a record that has none yet takes them all."""
        lines = self._history.lines
        return () if lines is self._lines else lines[-1:] if self._lines else lines

    def _note_lines(self) -> None:
        for number, line in enumerate(self._new_lines(), self._line_count + 1):
            self._edits.append(("lines", number % DEPTH, (number, dumps(line))))


def patched(defined: Mapping[Any, Any], patch: Mapping[Any, Any]) -> dict[Any, Any]:
    return {key: entry for key, entry in {**defined, **patch}.items() if entry is not UNSET}


def _difference(entity: Entity, key: str) -> Any:
    if key == PARENT:
        return UNSET if entity.parent is entity.home else entity.parent
    if key == EXISTS:
        return UNSET if entity.exists == entity.is_placed else entity.exists
    return entity.own.get(key, UNSET)
