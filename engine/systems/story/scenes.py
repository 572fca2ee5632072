"""Stretches of story that begin and end, and have rules of their own meanwhile."""

from collections.abc import Mapping

from msgspec import Struct

from ...world import Condition, Effects, Entity, Field, Roles, Section, Tag
from ...world.references import Do, If
from ...world.shapes import Minutes
from .scopes import HIDDEN, Personal

_ON = "scenes"
FOR_ALL = HIDDEN + "for all"
SCENES = Section(_ON, "Stretches of story, with rules that hold only meanwhile.", short="while")
STARTS: Field[Condition | None] = Field("starts", None, If(), "It begins when this comes true.", on=_ON)
ENDS: Field[Condition | None] = Field("ends", None, If(), "It ends when this holds.", on=_ON)
WHILE: Field[Condition | None] = Field("while", None, If(), "Or it plays whenever this holds.", on=_ON)
LASTS = Field("lasts", 0, Minutes(1), "It ends after this long, if not before.", on=_ON)
OPENING: Field[Effects | None] = Field("opening", None, Do(), "What happens as it begins.", on=_ON)
CLOSING: Field[Effects | None] = Field("closing", None, Do(), "What happens as it ends.", on=_ON)
RECURS = Tag("recurs", 'It begins each time that "starts" comes true, and not only the first.', on=_ON)
PERSONAL = Tag("personal", "Each player has it apart from the others.", on=_ON)


class SceneRun(Struct, frozen=True):
    # When it last began, while it is playing.
    since: int | None = None
    plays: int = 0
    # Whether what starts it has been false since it last began.
    is_ready: bool = True


RUNS: Field[Mapping[Entity, SceneRun]] = Field("scene_runs", {}, on=("world", "characters"))
_UNPLAYED = SceneRun()


def roles_of_its_own(scene: Entity, actor: Entity | None) -> Roles:
    """For what a scene does of itself, and not in answer to a deed. All who share the scene are told of that."""
    return {"self": scene, "actor": actor, FOR_ALL: not scene[PERSONAL]}


def keeper_of(scene: Entity, actor: Entity | None) -> Entity:
    return actor if actor is not None and scene[PERSONAL] else scene.world.root


def run_of(scene: Entity, actor: Entity | None) -> SceneRun:
    scene = _scene_called(scene)
    return keeper_of(scene, actor)[RUNS].get(scene, _UNPLAYED)


def _scene_called(named: Entity) -> Entity:
    """A condition takes a name for the thing or place before the scene that shares it."""
    return named.world.named(_ON, named.definition.key) or named


def is_playing(scene: Entity, actor: Entity | None = None) -> bool:
    return run_of(scene, actor).since is not None


def playing(root: Entity, actor: Entity | None) -> list[Entity]:
    """The latest to be written comes first, as a later pack's rules do."""
    runs = {**root[RUNS], **actor[RUNS]} if actor is not None else root[RUNS]
    return sorted((scene for scene, run in runs.items() if run.since is not None), key=lambda scene: -scene.serial)


def _plays(scene: Entity, actor: Entity | None = None) -> int:
    return run_of(scene, actor).plays


def _is_over(scene: Entity, actor: Entity | None = None) -> bool:
    return _plays(scene, actor) > 0 and not is_playing(scene, actor)


def _elapsed(scene: Entity, actor: Entity | None = None) -> int:
    since = run_of(scene, actor).since
    return 0 if since is None else scene.world.now - since


PLAYING = Personal("playing", is_playing, "The scene has begun and not ended.")
OVER = Personal("over", _is_over, "The scene has been played, and is not playing now.")
PLAYS = Personal("plays", _plays, "How many times the scene has begun.")
ELAPSED = Personal("elapsed", _elapsed, "The minutes that the scene has been playing for.")
