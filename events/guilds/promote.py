from typing import ClassVar

from ...engine.bus import Action, Outcome
from ...engine.world import Character, Guild


class PromoteEvent(Action, frozen=True):
    """Raise a fellow member to the next rank."""

    member: Character

    # The right that it takes.
    deed: ClassVar[str] = "promote"
    reach = None
    right = None


class ExpelEvent(PromoteEvent, frozen=True):
    deed = "expel"


class RuledOnEvent(Outcome, frozen=True):
    """`deed` is "promote" or "expel"."""

    actor: Character
    member: Character
    guild: Guild
    deed: str
