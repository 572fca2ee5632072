from typing import Annotated

from ...engine.bus import Attempt, Outcome
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class HurtEvent(Attempt, frozen=True):
    """Take health away. `cause` is a word such as "fire" or "poison"; `actor` is whoever is to blame."""

    target: Character
    amount: int
    cause: str = ""
    actor: Character | None = None
    # The spell that does it, if one does.
    spell: Annotated[Entity | None, Ref("spells")] = None


class HarmedEvent(Outcome, frozen=True):
    """`amount` is what was left after resistance."""

    target: Character
    amount: int
    cause: str
    actor: Character | None
    spell: Entity | None = None


class HealEvent(Attempt, frozen=True):
    """Give back health, and mana or whole limbs if asked."""

    target: Character
    amount: int
    mana: int = 0
    wounds: bool = False


class HealedEvent(Outcome, frozen=True):
    target: Character
    amount: int
    mana: int
    wounds: tuple[str, ...]


class DiedEvent(Outcome, frozen=True):
    """`actor` is the killer, if there is one."""

    target: Character
    cause: str
    actor: Character | None


class ReviveEvent(Attempt, frozen=True):
    """Bring the dead back, whole. In a rule on "died", it comes before the game is lost."""

    target: Character


class RevivedEvent(Outcome, frozen=True):
    target: Character
