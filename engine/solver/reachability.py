"""All that any play could ever reach, and then some. What lies beyond it is proved out of reach.

Whatever is in doubt counts as possible: every condition may hold, every hidden thing be found and every fight won.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from ..bus.bounds import Bound
from ..planning.aims import Aim
from ..planning.authored import Authored, leaves
from ..planning.branches import branches
from ..planning.causes import effects_in
from ..planning.clauses import runs_of, words_in
from ..planning.forward.relevance import sentences_in
from ..script.rules import Rule
from ..world import PHYSICAL, Entity, Field, Location
from ..world.reading import Script
from ..world.traits import CLOSED, CONTAINS, LOCKED, NPC, OPENABLE, SCENERY


class Horizon:
    def __init__(self, authored: Authored, bounds: Sequence[Bound]) -> None:
        self._authored, self._world, self._bounds = authored, authored.world, bounds
        self._harmless = {name for bound in bounds for name in bound.harmless}
        self._mentions = {field.key for bound in bounds for field in bound.mentions}
        self._in_play: dict[Entity, None] = {}
        self._waiting: list[Entity] = []
        # Each shut thing that has not been got past, with what lies behind it.
        self._shut: dict[Entity, list[Entity]] = {}
        self._effects: set[str] = set()
        # Once a pack's own effects can change the world, anything may open and any name in a script may matter.
        self._is_wild = False
        self._spread()

    def rules_out(self, aim: Aim) -> list[str]:
        """Why the goal cannot be met; nothing if it might."""
        ways = [way for bound in self._bounds for way in bound.wins]
        can_win = any(
            any(one[way] for one in self._in_play) if isinstance(way, Field) else way in self._effects for way in ways
        )
        if (aim.place is None or aim.place in self._in_play) and (can_win or not aim.is_to_win):
            return []
        places = [place.name for place in self._world.section("locations") if place not in self._in_play]
        reasons = [*listed("Never reached", places), *map(self._explain, list(self._shut)[:20])]
        return reasons or ["Nothing in the packs wins the game"]

    def _explain(self, shut: Entity) -> str:
        needs = (one for key in self._mentions if isinstance(one := shut.get(key), Entity))
        spots = [
            f"{need.name} is in {', in '.join(outer.name for outer in found.ancestors())}"
            if (found := next(iter(need.definition.instances), None))
            else f"{need.name} is nowhere"
            for need in needs
        ]
        return f"Never opened: {shut.name}" + "".join(f" ({spot})" for spot in spots)

    def _spread(self) -> None:
        self._waiting = [one for one in self._world.entities.values() if one.exists and self._acts_unbidden(one)]
        while self._waiting:
            while self._waiting:
                if (entity := self._waiting.pop()) not in self._in_play:
                    self._in_play[entity] = None
                    self._take_in(entity)
            for shut in [one for one in self._shut if self._may_open(one)]:
                self._waiting += self._shut.pop(shut)

    def _acts_unbidden(self, entity: Entity) -> bool:
        edits = self._authored.edits(entity.definition.base)
        if entity.section not in PHYSICAL:
            return bool(edits) or entity is self._world.root
        has_a_clock = any(isinstance(leaf, Rule) and not leaf.on for edit in edits for leaf in leaves(edit.value))
        is_playable = entity.section == "characters" and not entity[NPC]
        return has_a_clock or is_playable or any(bound.stirs(entity) for bound in self._bounds if bound.stirs)

    def _may_open(self, thing: Entity) -> bool:
        if self._is_wild or not thing[CLOSED] or (thing[OPENABLE] and not thing[LOCKED]):
            return True
        return any(bound.opens(thing, self._in_play) for bound in self._bounds if bound.opens)

    def _take_in(self, entity: Entity) -> None:
        self._waiting += entity.ancestors()
        self._behind(entity, [one for one in entity.contents if one.section != "locations"])
        for way in entity.exits.values() if isinstance(entity, Location) else ():
            if way.to is not None and (way.refuse is None or way.if_ is not None):
                self._waiting += [way.door] if way.door else []
                self._behind(way.door, [way.to])
        self._waiting += (made for bound in self._bounds if bound.makes for made in bound.makes(entity))
        self._follow_values(entity)

    def _behind(self, barrier: Entity | None, things: list[Entity]) -> None:
        if barrier is None or not barrier[CLOSED]:
            self._waiting += things
        elif things:
            self._shut.setdefault(barrier, []).extend(things)

    def _follow_values(self, entity: Entity) -> None:
        placed = (Location.exits.key, CONTAINS.key, SCENERY.key) if entity.exists else ()
        for edit in self._authored.edits(entity.definition.base):
            for leaf in leaves(edit.value) if edit.key not in placed else ():
                if isinstance(leaf, Entity) and (self._is_wild or edit.key not in self._mentions):
                    self._waiting += (leaf, *(leaf.definition.instances if self._is_wild else ()))
                elif isinstance(leaf, Script):
                    self._read(leaf)

    def _read(self, script: Script) -> None:
        for _, source in effects_in(script, ()):
            steps = [step for branch in branches(self._world, source) for step in branch.steps]
            names = set(self._effects_in(steps))
            self._effects |= names
            if not names <= self._harmless:
                self._go_wild()
                # A loop may hold any effect, at any depth.
                self._effects |= words_in(steps)
                self._waiting += self._named_in([source, steps])

    def _go_wild(self) -> None:
        if not self._is_wild:
            self._is_wild = True
            # A variable may hold a name, and what was only mentioned may now be fetched.
            words = [value for values in self._authored.variables.values() for value in values]
            self._waiting += self._named_in([word for word in words if isinstance(word, str)])
            for entity in list(self._in_play):
                self._follow_values(entity)

    def _effects_in(self, source: Any) -> Iterator[str]:
        for step in source if isinstance(source, list) else [source]:
            for key, value in step.items() if isinstance(step, dict) else ():
                if key in ("then", "else"):
                    yield from self._effects_in(value)
                elif key in ("set", "add") and isinstance(value, dict):
                    yield from (key for name in value if name.rpartition(".")[2] not in self._authored.variables)
                elif key != "if":
                    yield key

    def _named_in(self, source: Any) -> list[Entity]:
        """Whatever answers to any run of its words, by name or by kind."""
        names = {name for sentence in sentences_in(source, every=True) for name in runs_of(sentence, longest=10)}
        named = (one for one in self._authored.definitions if not names.isdisjoint(one.kinds))
        return [entity for one in named for entity in (one.entity, *one.instances)]


def listed(heading: str, names: Sequence[str], most: int = 20) -> list[str]:
    names = list(dict.fromkeys(names))
    more = f", and {len(names) - most:,} more" if len(names) > most else ""
    return [f"{heading}: {', '.join(names[:most])}{more}"] if names else []
