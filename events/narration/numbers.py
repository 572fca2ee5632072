from typing import ClassVar

from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class NumbersEvent(Meta, frozen=True):
    wants_numbers: ClassVar[bool] = True


class ProseEvent(NumbersEvent, frozen=True):
    wants_numbers = False


class TellingSetEvent(Outcome, frozen=True):
    actor: Character
    wants_numbers: bool
