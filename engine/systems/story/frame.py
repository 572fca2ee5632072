"""How a story begins and ends."""

from ...world import Field, Prose, Tag
from ...world.references import Say

ENDING: Field[Prose | None] = Field("ending", None, Say(), "Arriving here wins, with these words.", on="locations")
INTRO: Field[Prose | None] = Field("intro", None, Say(), "The words that open a new game.", on="pack")

NAMELESS = Tag("nameless", "Its player may choose its name and race, once.", on="characters")
# It has been named, and its race is still to be chosen.
RACE_IS_OPEN = Field("race_is_open", False, on="characters")
