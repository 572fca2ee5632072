from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class SwitchEvent(Meta, frozen=True):
    character: Character


class SwitchedEvent(Outcome, frozen=True):
    actor: Character
    character: Character
