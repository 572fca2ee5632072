from ...engine.bus import Action, Event, Outcome
from ...engine.world import Character, Entity


class LookRoundEvent(Event, frozen=True):
    """It is time for those in a place to notice what is amiss there."""

    place: Entity

    is_ambient = True


class TraceFoundEvent(Outcome, frozen=True):
    """The actor has found a body, a loss or a wreck."""

    actor: Character
    item: Entity
    offence: Entity


class SuspectedEvent(Outcome, frozen=True):
    """`why` is "goods", "blood", "seen", "there" or "mask"."""

    actor: Character
    suspect: Character
    why: str
    item: Entity | None = None


class FoistEvent(Action, frozen=True):
    """Slip a thing into another's pocket."""

    item: Entity
    target: Character

    right = None


class FoistedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    target: Character


class DenounceEvent(Action, frozen=True):
    """Have whoever keeps the peace, or has been robbed, search someone."""

    target: Character

    right = None


class ReadOutEvent(Outcome, frozen=True):
    """A character has read what someone wrote."""

    actor: Character
    item: Entity
    text: str


class MaskedEvent(Outcome, frozen=True):
    """A crime was seen, but not the face of whoever did it."""

    actor: Character
    mask: Entity
    witnesses: tuple[Character, ...]


class UnmaskEvent(Event, frozen=True):
    """The law has had time to get a hand to someone's mask."""

    actor: Character


class MislaidEvent(Outcome, frozen=True):
    """A thing was taken behind the back of one who will miss it, though that was no crime."""

    actor: Character
    item: Entity
    owner: Character
