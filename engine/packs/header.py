"""The keys of the `pack` and `settings` sections that belong to no other system."""

from typing import Any

from ..world import Field, Location
from ..world.limits import DEFAULT_LIMITS, HIGHEST_LEVEL
from ..world.references import Ref
from ..world.shapes import Many, Text, Whole

FORMAT = Field("format", 1, Whole(1), "The version of the pack format.", on="pack")
NEEDS: Field[tuple[str, ...]] = Field("needs", (), Many(Text()), "Packs to load before this one.", on="pack")
START: Field[Location | None] = Field("start", None, Ref("locations"), "Where play begins.", on="pack")
LIMITS: list[Field[Any]] = [
    Field(
        name,
        default,
        Whole(1, HIGHEST_LEVEL) if name == "max_level" else Whole(1),
        f"The limit {name}; {default} unless set.",
        on="settings",
    )
    for name, default in DEFAULT_LIMITS.items()
]
