from ...engine.bus import Action, Outcome
from ...engine.systems.combat.fight import disturbed
from ...engine.systems.physics.ties import CORD, cord_for
from ...engine.world import Character, Entity


class LashEvent(Action, frozen=True):
    """Tie a thing to a target, a cord to either, or a character hand and foot. With no cord, one at hand is used."""

    item: Entity
    target: Entity | None = None
    cord: Entity | None = None
    # The item is hoisted, to hang from the target.
    aloft: bool = False

    @property
    def chosen_cord(self) -> Entity | None:
        named = (one for one in (self.item, self.target) if one is not None and one[CORD])
        return self.cord or next(named, None) or cord_for(self.actor)

    @property
    def ends(self) -> list[Entity]:
        cord = self.chosen_cord
        return [one for one in dict.fromkeys((self.item, self.target)) if one is not None and one is not cord]

    def things(self) -> list[Entity]:
        return [*self.ends, *filter(None, [self.chosen_cord])]

    def changes(self) -> list[Entity]:
        return [one for thing in self.things() for one in disturbed(self.actor, thing)]


class LashedEvent(Outcome, frozen=True):
    actor: Character
    cord: Entity
    ends: tuple[Entity, ...]


class UnlashEvent(Action, frozen=True):
    """Undo the knots on a thing, or all those of a cord. Whoever is bound can only struggle."""

    item: Entity


class UnlashedEvent(Outcome, frozen=True):
    """With no actor, the cord was cut, burnt or torn away."""

    item: Entity
    actor: Character | None = None


class MountEvent(Action, frozen=True):
    """Get on an animal, to ride it."""

    item: Entity


class MountedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity


class AlightEvent(Action, frozen=True):
    """Get down from a mount."""

    right = None


class AlightedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity


class HaulEvent(Action, frozen=True):
    """Pull in a cord, with whatever loose thing or creature is on the end of it."""

    item: Entity


class HauledEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    things: tuple[Entity, ...]
