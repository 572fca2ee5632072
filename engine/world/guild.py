"""Guilds. Membership is kept on the member, so the two cannot disagree."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .entity import Entity
from .fields import Field
from .references import Ref

if TYPE_CHECKING:
    from .character import Character

GUILD: Field[Guild | None] = Field("guild", None, Ref("guilds"), "The guild it belongs to.", on="characters")
LEADER: Field[Character | None] = Field(
    "leader", None, Ref("characters"), "Who leads it; otherwise its longest-standing member does.", on="guilds"
)
# Rises with each joining in the world; 0 for those who were members from the start.
JOINED = Field("joined", 0, on="characters")


class Guild(Entity):
    __slots__ = ()

    section = "guilds"

    def __init__(self, id: int = 0, name: str = "") -> None:
        super().__init__(name, id=id)

    @property
    def members(self) -> list[Character]:
        """Longest-standing first."""
        everyone = () if self.world is None else self.world.characters.values()
        return sorted((one for one in everyone if one[GUILD] is self), key=lambda one: (one[JOINED], one.serial))

    @property
    def leader(self) -> Character | None:
        named = self[LEADER]
        # One who left and came back is a member like any other.
        if named is not None and named.exists and named[GUILD] is self and not named[JOINED]:
            return named
        return next(iter(self.members), None)
