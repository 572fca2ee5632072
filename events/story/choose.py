from ...engine.bus import Action, Event, Outcome
from ...engine.world import Character, Entity


class ChooseEvent(Action, frozen=True):
    """Answer the question in hand, or say a password to whatever listens for one."""

    text: str

    reach = None
    right = None


class PosedEvent(Outcome, frozen=True):
    """A question has been put, or has come round again."""

    actor: Character
    asker: Entity
    is_new: bool


class ChoseEvent(Outcome, frozen=True):
    """`text` is the answer's label, or what was typed if that was none of them."""

    actor: Character
    asker: Entity
    text: str


class Lull(Event, frozen=True):
    """An answer's effects are over, and have put no question. Its name keeps packs from seeing it."""

    actor: Character
    answered: str
