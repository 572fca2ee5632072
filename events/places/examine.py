from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity


class ExamineEvent(Action, frozen=True):
    item: Entity
    # Its name comes first, as it must where two things are compared.
    titled: bool = False

    minutes = 0
    reach = "see"
    right = None


class ExaminedEvent(Outcome, frozen=True):
    """Each system that has something to say of a thing reports on this."""

    actor: Character
    item: Entity
