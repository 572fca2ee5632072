from ...engine.bus import Action, Chore, Failure, Outcome
from ...engine.systems.combat.fight import disturbed
from ...engine.world import Character, Entity


class HeaveEvent(Action, frozen=True):
    """Push or drag a thing or a body: through an exit, against or into a target, or else aside."""

    item: Entity
    direction: str = ""
    target: Entity | None = None
    relation: str = ""
    tool: Entity | None = None
    # Whether the actor goes first, and so lets nothing fall.
    pulling: bool = False

    @property
    def blocks_an_exit(self) -> bool:
        return self.relation == "across" and self.target is None

    def changes(self) -> list[Entity]:
        return [one for thing in self.things() for one in disturbed(self.actor, thing)]


class HeavedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    direction: str = ""
    target: Entity | None = None
    relation: str = ""
    pulling: bool = False


class ToppleEvent(Action, frozen=True):
    """Knock a thing over, or off what it is on, or over the edge of the place. It may fall on a target."""

    item: Entity
    target: Entity | None = None
    tool: Entity | None = None

    def changes(self) -> list[Entity]:
        return disturbed(self.actor, self.item)


class ToppledEvent(Outcome, frozen=True):
    actor: Character
    item: Entity


class WrestEvent(Action, frozen=True):
    """Try to put someone on the ground, or with `disarming` to knock what it holds from its hands."""

    target: Character
    disarming: bool = False

    def changes(self) -> list[Entity]:
        return disturbed(self.actor, self.target)


class WrestedEvent(Outcome, frozen=True):
    actor: Character
    target: Character
    item: Entity | None = None


class WithstoodEvent(Failure, frozen=True):
    """The target was too strong, or too quick."""

    actor: Character
    target: Entity


class PriseEvent(Action, frozen=True):
    """Lever a thing open, loose or aside. With no tool, the best that is carried is used."""

    item: Entity
    tool: Entity | None = None

    def changes(self) -> list[Entity]:
        return [self.item]


class PrisedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    tool: Entity
    # Whether a lock gave way.
    forced: bool


class LandedEvent(Outcome, frozen=True):
    """A thing has come down, on the ground or on a target."""

    thing: Entity
    target: Entity | None
    actor: Character | None


class OverpowerChore(Chore[bool], frozen=True):
    """Lay hands on someone, which is an attack if it resists. False if it is too strong."""

    actor: Character
    target: Character


class FloorChore(Chore[None], frozen=True):
    """Put a character on the ground for a while."""

    target: Character
    actor: Character | None = None


class PlungeChore(Chore[None], frozen=True):
    """Have a thing or a character fall into a place or a holder, and a thing on whoever is under it."""

    thing: Entity
    to: Entity
    metres: float
    actor: Character | None
    victim: Entity | None = None


class CastInChore(Chore[None], frozen=True):
    """Have a thing or a character end up in, on or against a target, with whatever comes of that."""

    thing: Entity
    target: Entity
    actor: Character


class SeizeEvent(Action, frozen=True):
    """Pick up a small creature, or take a thing from one who cannot prevent it."""

    item: Entity

    hands_off = False


class RifleEvent(Action, frozen=True):
    """Turn out the pockets of one who cannot prevent it, and with `taking` keep what is there."""

    target: Character
    taking: bool = False
