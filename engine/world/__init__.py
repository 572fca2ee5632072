"""Everything that exists in a game, and the one journal through which it changes."""

from .chance import Chance
from .character import Character
from .entity import Entity, those_with
from .fields import PHYSICAL, Field, Query, Relation, Section, Tag
from .gear import SLOT_TYPES, ItemType
from .guild import Guild
from .item import WORN, Item
from .location import Exit, Location
from .plot_owner import HousingMode, PlotOwner, PlotOwnerType
from .reading import Condition, Effects, Formula, Prose, Roles
from .world import World

__all__ = [
    "PHYSICAL",
    "SLOT_TYPES",
    "WORN",
    "Chance",
    "Character",
    "Condition",
    "Effects",
    "Entity",
    "Exit",
    "Field",
    "Formula",
    "Guild",
    "HousingMode",
    "Item",
    "ItemType",
    "Location",
    "PlotOwner",
    "PlotOwnerType",
    "Prose",
    "Query",
    "Relation",
    "Roles",
    "Section",
    "Tag",
    "World",
    "those_with",
]
