from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING, GLOWING
from ..magic.stats import in_use
from ..matter.properties import weight_of
from ..skills.practise import skill

STEALTH = "stealth"


class SneakEvent(Action, frozen=True):
    """Start keeping to the shadows, or with `stop`, walk openly again."""

    stop: bool = False

    right = None


class SneakedEvent(Outcome, frozen=True):
    actor: Character
    stop: bool


class EludedEvent(Outcome, frozen=True):
    """Some of those here have failed to spot a sneak, and some have not."""

    actor: Character
    fooled: tuple[Character, ...]
    aware: tuple[Character, ...]


def chance_to_elude(sneak: Character, observer: Character) -> float:
    burden = sum(map(weight_of, in_use(sneak)))
    odds = 70 + skill(sneak, STEALTH) + 3 * (sneak.level - observer.level) - 2 * burden
    return min(95, odds - 30 * any(map(_shines, sneak.contents)))


def _shines(thing: Entity) -> bool:
    return thing[BURNING] or thing[GLOWING]
