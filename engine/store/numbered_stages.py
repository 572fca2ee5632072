"""A save of the first release knows stages only by number. Its undo steps show what came true as each was done."""

import json
import re
from collections.abc import Sequence

from ..systems.quests.quests import ACHIEVED, PROGRESS, STAGES, in_hand
from ..world import Character, Entity
from ..world.history import Step
from ..world.reading import Script

_COMMON = frozenset(("actor", "self", "the", "has", "not", "and"))


def renumber(actor: Character, steps: Sequence[Step]) -> dict[tuple[Entity, int], int | None]:
    """The number now of each stage of the quests in hand. It stays the same unless the steps tell against that."""
    found: dict[tuple[Entity, int], int | None] = {}
    for quest in in_hand(actor):
        stages, sure = quest[STAGES], dict[int, int]()
        moments = _moments(actor, quest, steps)
        for old in range(actor[PROGRESS][quest]):
            guess, (before, after) = _beside(old, sure), moments.get(old, (set(), set()))
            if (quest, old) in actor[ACHIEVED]:
                # It waited for an event, so it is the next that does.
                if (new := next((at for at in range(guess, len(stages)) if stages[at].on), None)) is not None:
                    sure[old] = new
            elif guess in after:
                sure[old] = guess
            elif guess not in before:
                # A stage's own effects may have undone its condition, and brought about another's.
                made = _words(stages[guess].do) if guess < len(stages) else set()
                others = (new for new in after - before - {*sure.values()} if not made & _words(stages[new].when))
                if (new := min(others, default=None)) is not None:
                    sure[old] = new
        for old in range(max(len(stages), actor[PROGRESS][quest]) + 1) if any(a != b for a, b in sure.items()) else ():
            guess = _beside(old, sure)
            found[quest, old] = sure.get(old, None if guess in sure.values() or guess >= len(stages) else guess)
    return found


def _beside(old: int, sure: dict[int, int]) -> int:
    """Where it would be if it had moved with the last before it that is known."""
    known = max((one for one in sure if one < old), default=None)
    return old if known is None else old + sure[known] - known


def _moments(actor: Character, quest: Entity, steps: Sequence[Step]) -> dict[int, tuple[set[int], set[int]]]:
    """For each old number: the stages whose conditions held before and after the turn in which it was done."""
    world, found = actor.world, {}
    mark, roles = len(world.journal), {"self": quest, "actor": actor}

    def holding() -> set[int]:
        return {at for at, one in enumerate(quest[STAGES]) if not one.on and one.when and one.when.holds(roles)}

    for step in reversed(steps):
        reached, after = actor[PROGRESS].get(quest, 0), holding()
        for entity, key, old, _ in reversed(step.changes):
            entity.write(key, old)
        for number in range(actor[PROGRESS].get(quest, 0), reached):
            found[number] = holding(), after
    world.roll_back(mark)
    return found


def _words(script: Script | None) -> set[str]:
    return set(re.findall(r"[a-z]{3,}", json.dumps(script.source).lower())) - _COMMON if script else set()
