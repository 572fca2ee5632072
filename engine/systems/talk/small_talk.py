"""How much is said unasked, and what anyone can answer with no topic written."""

from collections.abc import Mapping

from ...world import Field
from ...world.shapes import Flag, Many, Table, Text

SHORT_MENUS = Field("short_menus", False, Flag(), "Choices that nobody asked for take one line, once.", on="settings")
SMALL_TALK = Field("small_talk", False, Flag(), "People answer from what they know, topic or none.", on="settings")
DETAILS = Field("details", False, Flag(), "What a description only mentions can be looked at.", on="settings")
IDIOMS = Field(
    "idioms", False, Flag(), "Turns of phrase are understood, and a slip in a look is mended.", on="settings"
)
PARTS: Field[Mapping[str, str]] = Field(
    "parts", {}, Table(Text()), "For each sort of thing, the words for its parts.", on="settings"
)
TOLD: Field[Mapping[str, tuple[str, ...]]] = Field(
    "told",
    {},
    Table(Many(Text())),
    "What in a place's description gives it scenery, a sound or a smell.",
    on="settings",
)
BRIEF = Field("brief", False, on="characters")

# The facts by which word of a death or a theft goes round. A world without them has only what each person can see.
DEATH, LOSS = "a death", "a loss"
