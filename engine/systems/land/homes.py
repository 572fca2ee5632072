"""What an owner makes of a plot, and gets from it."""

from ...world import Entity, Field
from ...world.references import Ref
from ...world.shapes import Many, Number, Word

LONGEST_NAME, LONGEST_DESCRIPTION = 40, 500

HOME_ADVANTAGE: Field[float] = Field(
    "home_advantage", 1, Number(1, 100), "How many times better one rests, crafts and grows at home.", on="settings"
)
STORES_KEEP_OFF: Field[tuple[str, ...]] = Field(
    "stores_keep_off", (), Many(Word()), "Elements that leave alone what is stored on an owned plot.", on="settings"
)
# Only kinds that something names are loaded, and a structure is named by nothing until it is built.
BUILDINGS: Field[tuple[Entity, ...]] = Field(
    "buildings", (), Many(Ref("kinds")), "Kinds of structure to have ready for building.", on="settings"
)
# Its owner's own words, which are never read as a template.
OWNERS_WORDS = Field("owners_words", "", on="locations")
