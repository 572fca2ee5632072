from ...engine.bus import Failure, Outcome
from ...engine.systems.stats.skills import skill
from ...engine.systems.talk.influence import SPEECH
from ...engine.systems.talk.regard import regard
from ...engine.world import Character
from .address import Address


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
