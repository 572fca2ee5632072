"""Runs the rules that wait for no event: those for every turn, and those for when a condition comes true."""

from typing import Any

from ...engine.bus import Action, AtRestChore, Bus, Listener, LoadedEvent, effect, react
from ...engine.script.rules import HELD, RULES, CueLapsed, Rule, RuleDueEvent, TurnTakenEvent, rules_of
from ...engine.script.verbs import minutes_of
from ...engine.script.watching import ACTOR, ANYTHING, EACH_MINUTE, ChimeEvent, Watch, readers, reads
from ...engine.systems.story import scenes
from ...engine.world import Character, Entity
from ...engine.world.definition import Definition
from ...engine.world.durations import HOUR
from ...engine.world.entity import EXISTS
from ...engine.world.world import CLOCK


class Turns(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return any(one.kind is TurnTakenEvent for rule in rules_of(self.world) for one in rule.on)

    @effect(order="first")
    def end_the_turn(self, chore: AtRestChore) -> None:
        deed = chore.events[0]
        if isinstance(deed, Action) and deed.actor is self.audience.actor and (minutes_of(deed) or deed.interruptible):
            self.post(TurnTakenEvent(deed.actor))


class Cues(Listener):
    def __init__(self, bus: Bus) -> None:
        world = bus.world
        self._reads = {rule: reads(world, rule.when) for rule in rules_of(world) if rule.when is not None}
        self._owners: dict[Rule, list[Definition]] = {rule: [] for rule in self._reads}
        for one in (one for section in world.definitions.values() for one in section.values() if self._reads):
            for rule in one.values.get(RULES.key, ()):
                self._owners.get(rule, []).append(one)
        self._watch = Watch(world, ((rule, keys | {HELD.key, EXISTS}) for rule, keys in self._reads.items()))
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        return bool(self._reads)

    @effect(order="late")
    def follow(self, chore: AtRestChore) -> None:
        for actor in readers(self.world, chore, self.concerned):
            for rule in self._watch.stirred(actor):
                for owner in [one for definition in self._owners[rule] for one in definition.instances]:
                    self._read(owner, rule, actor)

    def _read(self, owner: Entity, rule: Rule, actor: Character) -> None:
        """One that speaks of the actor comes true for each player apart."""
        assert rule.when is not None
        is_personal, is_a_scene = ACTOR in self._reads[rule], owner.definition.section == scenes.SCENES.name
        keeper, mark = actor if is_personal else self.world.root, (owner, rule.key)
        holds = (not is_a_scene or scenes.is_playing(owner, actor)) and rule.when.holds({"self": owner, "actor": actor})
        if holds == (mark in keeper[HELD]):
            return
        keeper[HELD] ^= {mark}
        due = RuleDueEvent(owner, rule.key, {"actor": actor} if is_personal or owner.place is None else {})
        if holds and rule.delay:
            self.world.schedule(
                keeper, f"{rule.key} {owner.uid}", rule.minutes_to_wait({"self": owner, "actor": actor}), due
            )
        elif holds:
            self.post(due)
        elif rule.else_ is not None:
            self.post(CueLapsed(rule, {**due.roles, "self": owner}))


class Chimes(Listener):
    """Stops the clock on the hour, or each minute, if some condition waits for the time."""

    def __init__(self, bus: Bus) -> None:
        world = bus.world
        cues = [
            one[key] for one in world.section(scenes.SCENES.name) for key in (scenes.STARTS, scenes.ENDS, scenes.WHILE)
        ]
        self._keys = reads(world, *cues, *(rule.when for rule in rules_of(world)))
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        return bool(self._keys & {CLOCK.key, ANYTHING})

    @react
    def wind(self, event: LoadedEvent | ChimeEvent) -> None:
        minutes = 1 if EACH_MINUTE in self._keys else HOUR - self.world.now % HOUR
        self.soon(self.world.root, "chime", ChimeEvent(), minutes)
