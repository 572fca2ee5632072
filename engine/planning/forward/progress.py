"""Reads a turn's journal: what it did that is new, and whether that brings the story on."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from ...world import PHYSICAL, Character, Entity, Location
from ...world.chance import DRAWS
from ...world.entity import EXISTS, PARENT, UNSET
from ...world.fields import TIMER
from ...world.perception import visible
from ...world.timers import Timer
from ...world.traits import CLOSED, DEAD, HIDDEN, LOCKED
from ...world.world import CLOCK, SCORE, Change
from ..authored import leaves
from .relevance import Relevance

# One value of one entity.
Fact = tuple[Entity, str, Hashable]
# A step forward that stays made: a sort, and what it concerns.
Gain = tuple[str, Any]

# The sort of a gain in the quest that is aimed at: a new stage, or a thing that it names in hand.
MILESTONE = "milestone"

_IN_THE_WAY = frozenset((CLOSED.key, LOCKED.key, HIDDEN.key))
_HOUR = 60


def frozen(value: Any) -> Hashable:
    """A stored value as something to hash. A timer is only set or not, since the clock always differs."""
    if isinstance(value, Timer):
        return True
    found: Hashable = value if isinstance(value, Entity | int | str | frozenset) else tuple(leaves(value))
    return found


def look_of(entity: Entity) -> Hashable:
    """All of its state but its dice."""
    own = frozenset((key, frozen(value)) for key, value in entity.own.items() if key != DRAWS.key) if entity.own else 0
    return entity, entity.parent, own


class Progress:
    def __init__(self, player: Character, relevance: Relevance) -> None:
        self._player, self._relevance = player, relevance

    def facts(self, journal: Sequence[Change]) -> list[Fact]:
        """The values that ended up different. Dice do not count, and the clock only when an hour or more has passed."""
        first: dict[tuple[Entity, str], Any] = {}
        for entity, key, old, _ in journal:
            first.setdefault((entity, key), old)
        found: list[Fact] = []
        for (entity, key), old in first.items():
            new = entity.stored(key)
            if key == CLOCK.key:
                if new - (0 if old is UNSET else old) >= _HOUR:
                    found.append((entity, key, new // _HOUR))
            elif key != DRAWS.key and (value := frozen(new)) != frozen(old):
                found.append((entity, key, value))
        return found

    def gains(self, facts: Sequence[Fact]) -> Iterator[Gain]:
        player, relevance = self._player, self._relevance
        for entity, key, _ in facts:
            if key[0] == TIMER or key == CLOCK.key:
                continue
            if entity is player and isinstance(value := entity.stored(key), Mapping) and relevance.quest in value:
                yield MILESTONE, (key, value[relevance.quest])
            elif key == PARENT and entity.is_within(player):
                yield from self._holding(entity)
            elif relevance.matters(entity):
                yield from self._changing(entity, key)
        if facts:
            yield from self.seeing()

    def is_hoarding(self, facts: Sequence[Fact]) -> bool:
        """Whether it picked up what is of no use, which would fill the inventory. What is new is excused."""
        made = {entity for entity, key, _ in facts if key == EXISTS}
        taken = (one for one, key, to in facts if key == PARENT and to is self._player and one not in made)
        return any(not self._relevance.matters(one) and not self._relevance.uses(one) for one in taken)

    def is_rash(self, facts: Sequence[Fact]) -> bool:
        """Whether it may have spoilt the game: a crime, a person's death, or the loss of something that matters."""
        lost = [entity for entity, key, value in facts if key == EXISTS and not value]
        is_making = any(key == EXISTS and value for _, key, value in facts)
        place = self._player.place
        is_in_peril = any(entity is self._player and key in self._relevance.perils for entity, key, _ in facts)
        if is_in_peril or any(map(self._relevance.is_central, lost)) or self._were_needed(lost):
            return True
        return any(key == DEAD.key and not entity.matches("creature") for entity, key, _ in facts) or any(
            self._relevance.matters(one) and not is_making and not (place and _is_a_door_of(one, place)) for one in lost
        )

    def _were_needed(self, lost: Sequence[Entity]) -> bool:
        """Whether one had a use that nothing in hand now has, as a torch has for light."""
        uses = self._relevance.uses
        gone = {use for thing in lost for use in uses(thing)}
        return bool(gone and gone.difference(*map(uses, self._player.descendants())))

    def seeing(self) -> Iterator[Gain]:
        yield "at", self._player.place
        yield from (("seen", one.definition.base) for one in visible(self._player) if self._relevance.matters(one))

    def _holding(self, thing: Entity) -> Iterator[Gain]:
        if self._relevance.matters(thing):
            # A recipe or a rule may want several, but a heap of them is no story.
            alike = sum(one.definition.base is thing.definition.base for one in self._player.descendants())
            yield "held", (thing.definition.base, min(alike, 5))
        if self._relevance.is_central(thing):
            yield MILESTONE, thing.definition.base
        yield from (("tool", use) for use in self._relevance.uses(thing))

    def _changing(self, entity: Entity, key: str) -> Iterator[Gain]:
        value, player = entity.stored(key), self._player
        if key == EXISTS:
            if not value and player.place is not None and _is_a_door_of(entity, player.place):
                yield from (("cleared", (entity, one)) for one in (CLOSED.key, LOCKED.key))
        elif not entity.exists or key == PARENT:
            return
        elif key in _IN_THE_WAY:
            if not entity.get(key):
                yield "cleared", (entity, key)
        elif key == SCORE.key:
            if entity[SCORE] > 0:
                yield "story", (key, min(entity[SCORE], 1000))
        elif entity.section not in PHYSICAL and entity is not entity.world.root and entity.section != "guilds":
            yield "story", (entity, key, None if type(value) in (int, float) else frozen(value))
        elif self._relevance.is_asked_about(key) or (key == DEAD.key and self._is_in_the_story(entity)):
            yield "story", (entity, key, value if isinstance(value, str | bool) else None)
        elif entity is player:
            records = (one for one in leaves(value) if isinstance(one, Entity) and one.section not in PHYSICAL)
            yield from (("story", (key, one)) for one in records if one.definition.key in self._relevance.names)

    def _is_in_the_story(self, character: Entity) -> bool:
        return character.definition.key in self._relevance.names or any(
            map(self._relevance.matters, character.contents)
        )


def _is_a_door_of(thing: Entity, place: Entity) -> bool:
    return isinstance(place, Location) and any(way.door is thing for way in place.exits.values())
