"""Who holds a plot."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum
from typing import ClassVar


class PlotOwnerType(Enum):
    UNOWNED = "unowned"
    CHARACTER = "character"
    GUILD = "guild"


class HousingMode(Enum):
    NEITHER = "neither"
    PLAYER = "player"
    GUILD = "guild"
    BOTH = "both"


@dataclass(frozen=True)
class PlotOwner:
    """At most one holder: there is one type and one id, so no value can name two."""

    NONE: ClassVar[PlotOwner]

    type: PlotOwnerType = PlotOwnerType.UNOWNED
    id: int = 0

    def __post_init__(self) -> None:
        if not isinstance(self.type, PlotOwnerType):
            raise ValueError(f"{self.type!r} is not a PlotOwnerType.")
        if not _is_column(self.id) or (self.id > 0) != self.is_owned:
            raise ValueError(f"An owner's id must be above 0, and nobody's must be 0; got {self.id!r}.")

    @classmethod
    def for_character(cls, id: int) -> PlotOwner:
        return cls(PlotOwnerType.CHARACTER, id)

    @classmethod
    def for_guild(cls, id: int) -> PlotOwner:
        return cls(PlotOwnerType.GUILD, id)

    @classmethod
    def from_columns(cls, character_id: int, guild_id: int) -> PlotOwner | None:
        """The owner that a stored row names, or None if the row is damaged."""
        if not (_is_column(character_id) and _is_column(guild_id)) or (character_id and guild_id):
            return None
        return cls.for_character(character_id) if character_id else cls.for_guild(guild_id) if guild_id else cls.NONE

    @property
    def is_owned(self) -> bool:
        return self.type is not PlotOwnerType.UNOWNED

    @property
    def character_id(self) -> int:
        return self.id if self.type is PlotOwnerType.CHARACTER else 0

    @property
    def guild_id(self) -> int:
        return self.id if self.type is PlotOwnerType.GUILD else 0

    def is_allowed_by(self, mode: HousingMode) -> bool:
        """Nobody is allowed by every mode, so that land can be given back after housing is switched off."""
        needed = HousingMode.GUILD if self.type is PlotOwnerType.GUILD else HousingMode.PLAYER
        return not self.is_owned or mode in (needed, HousingMode.BOTH)

    def __str__(self) -> str:
        return f"{self.type.value} {self.id}" if self.is_owned else self.type.value


def _is_column(value: object) -> bool:
    return type(value) is int and value >= 0


PlotOwner.NONE = PlotOwner()
