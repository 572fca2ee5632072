from ...engine.bus import Chore, Outcome
from ...engine.world import Character, Entity


class ThreatenedEvent(Outcome, frozen=True):
    """The actor has shown the move that it will make in a minute."""

    actor: Character
    target: Character
    move: Entity


class FoiledEvent(Outcome, frozen=True):
    """The actor has undone the target's move, which leaves the target off balance."""

    actor: Character
    target: Character
    move: Entity
    # One of the move's answers.
    answer: str


class MoveMadeEvent(Outcome, frozen=True):
    """A move that was shown is being carried through. Its blow, if it has one, comes next."""

    actor: Character
    target: Character
    move: Entity
    # The block, dodge or feint that did not stop it, if any, and whether that could have.
    stance: str = ""
    was_fitting: bool = False


class FellShortEvent(Outcome, frozen=True):
    """The target was out of reach by the time that the move came."""

    actor: Character
    target: Character
    move: Entity


class TookCoverEvent(Outcome, frozen=True):
    """The actor cannot get at the target, and has got out of its line of fire."""

    actor: Character
    target: Character


class ManoeuvreChore(Chore[bool], frozen=True):
    """Spend a fighter's minute on something other than an ordinary blow, and say whether it was."""

    fighter: Character
    foe: Character
