"""The keys and tags that the engine itself reads: for naming things, and for what can be seen and reached."""

from .entity import Entity
from .fields import PHYSICAL, Field, Tag
from .reading import Condition, Prose
from .references import If, Locals, Placement, Placements, Ref, Say
from .shapes import Choice, Many, Text, Whole

DESCRIPTION: Field[Prose | None] = Field("description", None, Say(), "What is seen on a closer look.", on="*")
WAS: Field[tuple[str, ...]] = Field("was", (), Many(Text()), "Keys it had before, so that saves follow it.", on="*")
ALIASES: Field[tuple[str, ...]] = Field(
    "aliases", (), Many(Text()), "Other names that a player may type.", on=(*PHYSICAL, "guilds", "verbs")
)
ARTICLE: Field[str | None] = Field(
    "article", None, Text(), 'The word before its name, such as "some"; "" for a proper name.', on=(*PHYSICAL, "guilds")
)
PLURAL = Field("plural", "", Text(), "Its name for several, where that is irregular.")
PRONOUN = Field("pronoun", "", Choice.of("he", "she", "it", "they"), "The word that stands for it.")
MATERIAL: Field[Entity | None] = Field(
    "material", None, Ref("materials"), "What it is made of. It inherits from the material.", on=PHYSICAL
)
CONTAINS: Field[tuple[Placement, ...]] = Field(
    "contains", (), Placements(most=None), "What starts in it, on it or carried by it.", on=PHYSICAL
)
SCENERY: Field[tuple[Placement, ...]] = Field(
    "scenery", (), Locals("scenery"), "Details that can be examined, but are not listed or taken.", on=PHYSICAL
)
GOLD = Field("gold", 0, Whole(0), "The money that it holds.", on=("things", "guilds"))
DARK: Field[Condition | None] = Field("dark", None, If(), "When it has no light of its own.", on=PHYSICAL)

FIXED = Tag("fixed", "It cannot be taken.", opposite="portable")
UNLISTED = Tag("unlisted", "Looking around does not list it.")
HIDDEN = Tag("hidden", "Nobody else perceives it.")
STACKS = Tag("stacks", "Like ones share one place in an inventory.")
CONTAINER = Tag("container", "Things can be put in it.")
SUPPORTER = Tag("supporter", "Things can be put on it.")
ENTERABLE = Tag("enterable", "A character can get in it or on it.")
TRANSPARENT = Tag("transparent", "Light and sight pass through it even when it is closed.")
OPENABLE = Tag("openable", "It can be opened and closed.")
CLOSED = Tag("closed", "It is shut.", implies=("openable",), opposite="open")
LOCKED = Tag("locked", "It must be unlocked before it opens.", implies=("closed",), opposite="unlocked")
BURNING = Tag("burning", "It is alight, and gives light.", on=PHYSICAL)
GLOWING = Tag("glowing", "It gives light without fire.", on=PHYSICAL)
DISPLAYS = Tag("displays", "All that this character carries is in plain view.", on="characters")
STOCKIST = Tag("stockist", "What this character carries is stock, which takes no places.", on="characters")
NPC = Tag("npc", "A player cannot switch to this character.", on="characters")
DEAD = Tag("dead", "It cannot act, and what it carries is there for the taking.", on="characters", opposite="alive")
# It saw the light go out where it stands, and so can still find things there by touch.
GROPES = Field("gropes", False, on="characters", until_moved=True)
HELD = Field("held", False, until_moved=True)
