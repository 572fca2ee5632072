"""What tells one thing from another besides its name: its tags, kinds and state."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any

from ..narration.english import person_of
from ..systems.matter.liquids import LIQUID, mixture_of
from ..world import WORN, Entity
from ..world.definition import Definition
from ..world.fields import TAG, TIMER
from ..world.traits import BURNING, CLOSED, CONTAINER, DEAD, GLOWING, LOCKED, NPC, OPENABLE
from .lexicon import TRAIT, lexicon

_BODIES = ("corpses", "bodies", "carcasses")
_TREASURE = ("treasure", "treasures", "loot", "valuables")
STATES: dict[str, Callable[[Entity], bool]] = {
    "worn": lambda thing: thing[WORN] is not None,
    **dict.fromkeys(("dead", "corpse", "body", "carcass", *_BODIES), itemgetter(DEAD)),
    **dict.fromkeys(("lit", "fire", "flame", "flames"), itemgetter(BURNING)),
    "light": lambda thing: thing[GLOWING] or thing[BURNING] or thing.matches("light source"),
    **dict.fromkeys(("lock", "keyhole"), itemgetter(LOCKED)),
    **dict.fromkeys(("man", "guy", "fellow"), lambda thing: _is_a_person(thing, "he")),
    **dict.fromkeys(("woman", "lady"), lambda thing: _is_a_person(thing, "she")),
    **dict.fromkeys(_TREASURE, lambda thing: thing.matches("valuable")),
    "drink": lambda thing: bool(thing[LIQUID]) and thing.matches("receptacle"),
    "wooden": lambda thing: thing.matches("wood"),
    "lid": lambda thing: thing[OPENABLE] and thing[CONTAINER],
    "open": lambda thing: thing[OPENABLE] and not thing[CLOSED],
}


def _is_a_person(thing: Entity, pronoun: str) -> bool:
    return thing[NPC] and not thing.matches("creature") and person_of(thing) in (pronoun, "they")


def signature(thing: Entity) -> Any:
    """Equal for two things that nobody could have a reason to choose between."""
    if not thing.own and not thing.contents:
        return thing.definition.base, thing[WORN] is None, (), ()
    keys = (key for key in thing.own if key[0] != TIMER and key not in ("draws", WORN.key))
    # What goes on in a creature's head does not show.
    own = sorted((key, repr(thing.own[key])) for key in keys if thing.section != "characters" or key[0] == TAG)
    inside = tuple(signature(inner) for inner in thing.contents) if len(thing.contents) < 50 else thing
    return thing.definition.base, thing[WORN] is None, tuple(own), inside


def sets_of(count: int, things: Sequence[Entity]) -> list[list[Entity]]:
    """That many of each sort of which there are enough."""
    groups: dict[Any, list[Entity]] = {}
    for thing in things:
        groups.setdefault(signature(thing), []).append(thing)
    return [group[:count] for group in groups.values() if len(group) >= count]


def traits_of(definition: Definition) -> set[str]:
    if "traits" not in definition.memo:
        definition.memo["traits"] = definition.tags | definition.kinds
    found: set[str] = definition.memo["traits"]
    return found


def fit_by_traits(thing: Entity, words: tuple[str, ...]) -> tuple[int, bool] | None:
    """Words that are not in its name may be its tags, kinds or material: "wet rope", "food". So may its liquid."""
    if thing[LIQUID] and any(lexicon(liquid).fit(words) for liquid in mixture_of(thing)):
        return TRAIT, False
    names = lexicon(thing)
    if len(words) == 1 and words[0].endswith("s") and not thing.matches(words[0]) and thing.matches(words[0][:-1]):
        return TRAIT, True
    for word in words:
        if word not in names.words and not thing.matches(word) and not (word in STATES and STATES[word](thing)):
            return None
    own = tuple(word for word in words if word in names.words)
    if own == words:
        return None
    return names.fit(own) if own else (TRAIT, words[-1] in (*_BODIES, *_TREASURE))
