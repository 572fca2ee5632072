from ...engine.bus import Action, Event, Outcome
from ...engine.world import Character, Entity


class ImmerseEvent(Action, frozen=True):
    """Swim in some water, or else in what the place has: across it, or down to what lies at the bottom."""

    item: Entity | None = None
    across: bool = False
    diving: bool = False

    right = "enter"


class SoakedEvent(Outcome, frozen=True):
    """A character has taken to the water."""

    actor: Character
    water: Entity


class SankEvent(Outcome, frozen=True):
    thing: Entity
    water: Entity


class SwellEvent(Event, frozen=True):
    """A character has been in the water for another minute."""

    swimmer: Character


class ChillEvent(Event, frozen=True):
    """It is time for the cold to bite, where a player is."""

    place: Entity

    is_ambient = True


class ExcavateEvent(Action, frozen=True):
    """Dig a hole where the actor stands, or with `item` bury that in one."""

    item: Entity | None = None
    tool: Entity | None = None
    # What bars an exit, if the hole is to lead under it.
    under: Entity | None = None
    # Whether the hole that is there is to be filled in.
    filling: bool = False

    def changes(self) -> list[Entity]:
        return [self.actor.place or self.actor, *filter(None, [self.under])]


class ExcavatedEvent(Outcome, frozen=True):
    actor: Character
    hole: Entity
    found: tuple[Entity, ...]


class InterredEvent(Outcome, frozen=True):
    actor: Character
    item: Entity


class DrapeEvent(Action, frozen=True):
    """Cover a target: a fire is smothered, a creature blinded, and anything else hidden."""

    target: Entity
    item: Entity | None = None


class DrapedEvent(Outcome, frozen=True):
    actor: Character
    target: Entity
    item: Entity


class RigEvent(Action, frozen=True):
    """Set a trap where the actor stands, or with `off` make it safe."""

    item: Entity
    off: bool = False


class RiggedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    off: bool


class TrappedEvent(Outcome, frozen=True):
    """The actor has walked into a trap, a stretched cord or a pit."""

    actor: Character
    item: Entity


class LurkEvent(Action, frozen=True):
    """Hide in, under or behind a thing, unseen by whoever comes later."""

    item: Entity

    right = "enter"


class LurkedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
