from typing import Annotated

from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class CallingEvent(Action, frozen=True):
    """Take up a calling, for good."""

    choice: Annotated[Entity, Ref("callings", "talents")]

    minutes = 0
    reach = None
    right = None


class TalentEvent(CallingEvent, frozen=True):
    """Take a talent that a level has earned."""


class SpecialisedEvent(Outcome, frozen=True):
    """The actor has taken a calling or a talent."""

    actor: Character
    choice: Entity
