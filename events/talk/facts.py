from typing import Annotated

from ...engine.bus import Attempt, Outcome
from ...engine.systems.talk.facts import (
    Knowledge,
)
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class RevealEvent(Attempt, frozen=True):
    """The actor comes to know a fact."""

    fact: Annotated[Entity, Ref("facts")]
    actor: Character


class WitnessEvent(Attempt, frozen=True):
    """All who can see the actor learn this fact about it, as news."""

    fact: Annotated[Entity, Ref("facts")]
    actor: Character


class InformedEvent(Outcome, frozen=True):
    """The actor knows something new. With no `teller`, it saw or found it out for itself."""

    actor: Character
    fact: Entity
    about: Entity | None
    teller: Character | None


class ShareEvent(Attempt, frozen=True):
    """The one way in which anyone comes to know anything."""

    actor: Character
    known: Knowledge
    teller: Character | None = None
