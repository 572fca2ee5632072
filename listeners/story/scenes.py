from typing import Any

from msgspec.structs import replace

from ...engine.bus import AtRestChore, Bus, Listener, effect
from ...engine.script.variety import EFFECT_COUNT
from ...engine.script.watching import ACTOR, Watch, readers, reads
from ...engine.systems.story.groups import players
from ...engine.systems.story.scenes import (
    CLOSING,
    ENDS,
    LASTS,
    OPENING,
    PERSONAL,
    RECURS,
    RUNS,
    SCENES,
    STARTS,
    WHILE,
    SceneRun,
    is_playing,
    keeper_of,
    roles_of_its_own,
    run_of,
)
from ...engine.world import Character, Condition, Entity
from ...events.story.scenes import BeginSceneEvent, EndSceneEvent, SceneBeganEvent, SceneEndedEvent


class Scenes(Listener):
    def __init__(self, bus: Bus) -> None:
        world = bus.world
        self._reads = {one: reads(world, one[STARTS], one[ENDS], one[WHILE]) for one in world.section(SCENES.name)}
        self._watch = Watch(world, ((scene, keys | {RUNS.key}) for scene, keys in self._reads.items()))
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        return bool(self._reads)

    @effect
    def follow(self, chore: AtRestChore) -> None:
        for actor in readers(self.world, chore, self.concerned):
            stirred = self._watch.stirred(actor)
            # All that are over end before any begins, so that the evening is told of after the afternoon.
            for scene in stirred:
                if is_playing(scene, actor) and self._is_over(scene, actor):
                    self.attempt(EndSceneEvent(scene, actor))
            for scene in stirred:
                self._begin_if_due(scene, actor)

    def _is_over(self, scene: Entity, actor: Character) -> bool:
        has_lapsed = scene[WHILE] is not None and not self._holds(scene[WHILE], scene, actor)
        return has_lapsed or self._holds(scene[ENDS], scene, actor)

    def _begin_if_due(self, scene: Entity, actor: Character) -> None:
        run, cue = run_of(scene, actor), scene[STARTS] or scene[WHILE]
        if cue is None or (run.plays and scene[STARTS] is not None and not scene[RECURS]):
            return
        if not self._holds(cue, scene, actor):
            self._keep(scene, actor, replace(run, is_ready=True))
        elif run.is_ready and run.since is None and not self._is_over(scene, actor):
            self.attempt(BeginSceneEvent(scene, actor))

    def _holds(self, condition: Condition | None, scene: Entity, actor: Character) -> bool:
        """A scene that all share asks whether it holds of any player."""
        if condition is None:
            return False
        cast = [actor] if scene[PERSONAL] or ACTOR not in self._reads[scene] else players(self.world)
        return any(condition.holds({"self": scene, "actor": one}) for one in cast)

    @effect
    def begin(self, event: BeginSceneEvent) -> None:
        scene, actor = event.scene, event.actor
        if is_playing(scene, actor):
            return
        self._keep(scene, actor, SceneRun(self.world.now, run_of(scene, actor).plays + 1, is_ready=False))
        # Each playing goes through its "once each" from the start.
        for key in [key for key in scene.own if key[0] == EFFECT_COUNT and not scene[PERSONAL]]:
            scene.set(key, 0, 0)
        if scene[LASTS]:
            self.world.schedule(keeper_of(scene, actor), scene.uid, scene[LASTS], EndSceneEvent(scene, actor))
        self.post(SceneBeganEvent(scene, actor))
        self.run(scene[OPENING], roles_of_its_own(scene, actor))

    @effect
    def end(self, event: EndSceneEvent) -> None:
        scene, actor = event.scene, event.actor
        if is_playing(scene, actor):
            self._keep(scene, actor, replace(run_of(scene, actor), since=None))
            self.world.cancel(keeper_of(scene, actor), scene.uid)
            self.post(SceneEndedEvent(scene, actor))
            self.run(scene[CLOSING], roles_of_its_own(scene, actor))

    def _keep(self, scene: Entity, actor: Character | None, run: SceneRun) -> None:
        if run != run_of(scene, actor):
            keeper = keeper_of(scene, actor)
            keeper[RUNS] = {**keeper[RUNS], scene: run}
