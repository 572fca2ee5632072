from typing import Annotated

from ...engine.bus import Attempt, Outcome
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class BeginSceneEvent(Attempt, frozen=True):
    """Begin a scene, unless it is playing."""

    scene: Annotated[Entity, Ref("scenes")]
    actor: Character | None = None


class EndSceneEvent(Attempt, frozen=True):
    """End a scene, if it is playing."""

    scene: Annotated[Entity, Ref("scenes")]
    actor: Character | None = None


class SceneBeganEvent(Outcome, frozen=True):
    scene: Entity
    actor: Character | None


class SceneEndedEvent(Outcome, frozen=True):
    scene: Entity
    actor: Character | None
