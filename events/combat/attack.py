from typing import ClassVar

from ...engine.bus import Action, Failure, Outcome
from ...engine.systems.combat.fight import disturbed
from ...engine.world import Character, Entity


class AttackEvent(Action, frozen=True):
    """With no weapon, the best to hand is used. A rule on "attack" covers each of the ways below."""

    target: Entity
    weapon: Entity | None = None
    part: str = ""

    # "" for whichever suits the weapon.
    style: ClassVar[str] = ""
    unarmed: ClassVar[bool] = False

    hands_off = False

    def changes(self) -> list[Entity]:
        return disturbed(self.actor, self.target)


class ChopEvent(AttackEvent, frozen=True):
    style = "chop"


class SlashEvent(AttackEvent, frozen=True):
    style = "slash"


class StabEvent(AttackEvent, frozen=True):
    style = "stab"


class CrushEvent(AttackEvent, frozen=True):
    style = "crush"


class PunchEvent(CrushEvent, frozen=True):
    unarmed = True


class ShootEvent(AttackEvent, frozen=True):
    style = "shoot"
    reach: ClassVar[str | None] = "see"


class SnipeEvent(ShootEvent, frozen=True):
    """A shot through an exit, at what is in the next place."""

    reach = None

    def changes(self) -> list[Entity]:
        """The missile is left where it falls."""
        return [*disturbed(self.actor, self.target), self.target.place or self.target]


class ThrowEvent(AttackEvent, frozen=True):
    style = "throw"
    reach = "see"

    def changes(self) -> list[Entity]:
        """What is thrown is left on the ground."""
        return [*disturbed(self.actor, self.target), self.actor.parent or self.actor]


class AttackedEvent(Outcome, frozen=True):
    """Violence was offered to a character, by a blow or a spell, whether or not it lands."""

    actor: Character
    target: Character


class StruckEvent(Outcome, frozen=True):
    """A blow has landed. `weapon` is what touched the target: the arrow, not the bow."""

    actor: Character
    target: Entity
    weapon: Entity | None
    style: str
    part: str = ""
    amount: int = 0
    # The gear that took some of it, and how much.
    armour: Entity | None = None
    absorbed: int = 0
    # The move that it was part of, if it was shown beforehand.
    move: Entity | None = None
    # Whether the target was off balance, helpless or unaware.
    was_open: bool = False
    # What the target's nature multiplied it by, as bones do a thrust.
    share: float = 1


class MissedEvent(Failure, frozen=True):
    actor: Character
    target: Character
    # "missed", "blocked" or "dodged"; or "parried", which leaves the actor off balance.
    how: str
    weapon: Entity | None = None
    style: str = ""
    move: Entity | None = None
