from collections.abc import Mapping

from ...engine.bus import Failure, Outcome
from ...engine.world import Character, Entity, Field
from ..skills.practise import skill
from .address import Address
from .regard import regard

SPEECH = "speech"
# When each character last won it over.
SWAYED: Field[Mapping[Entity, int]] = Field("swayed", {}, on="characters")


class PersuadeEvent(Address, frozen=True):
    """Try to raise a person's regard with words alone."""

    minutes = 5

    @property
    def odds(self) -> float:
        return 50 + skill(self.actor, SPEECH) + regard(self.person, self.actor) / 2


class PersuadedEvent(Outcome, frozen=True):
    actor: Character
    person: Character


class RebuffedEvent(Failure, frozen=True):
    """Words or gold have only given offence."""

    actor: Character
    person: Character
