from typing import ClassVar

from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class BriefEvent(Meta, frozen=True):
    is_brief: ClassVar[bool] = True


class VerboseEvent(BriefEvent, frozen=True):
    is_brief = False


class BrevitySetEvent(Outcome, frozen=True):
    actor: Character
    is_brief: bool
