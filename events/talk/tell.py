from typing import Annotated

from ...engine.world import Entity
from ...engine.world.references import Ref
from .address import Address


class TellEvent(Address, frozen=True):
    """Pass on a fact. Its outcome is the hearer's `InformedEvent`."""

    fact: Annotated[Entity, Ref("facts")]
