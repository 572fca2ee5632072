"""Gear that is made when it is won, at the level of whoever had it."""

from collections.abc import Mapping

from msgspec import Struct

from ...world import Entity, Field
from ...world.references import Ref
from ...world.shapes import Choice, Form, Many, Number, Table, Text, Whole
from ..stats.modifiers import Modifier, Modifiers
from .weapons import is_weapon


class Enhancement(Struct, frozen=True):
    for_: str = "any"
    requirement: int = 0
    # For each level of the thing.
    primary: float = 0
    stamina: float = 0
    modifies: Mapping[str, Modifier] = {}


SPOILS: Field[tuple[Entity, ...]] = Field(
    "spoils", (), Many(Ref("things", placing=True)), "Gear, one piece of which is won by beating or opening it."
)
SPOILS_CHANCE = Field("spoils_chance", 100, Whole(0, 100), "How often in 100 it has any.")
SPOILS_LEVEL = Field("spoils_level", 0, Whole(0, "max_level"), "Their level; else its own, or its opener's.")
DESPOILED = Field("despoiled", False)
QUALITIES: Field[Mapping[str, Enhancement]] = Field(
    "qualities",
    {},
    Table(
        Form(
            Enhancement,
            for_=Choice.of("any", "weapons", "armour"),
            requirement=Whole(0, "max_level"),
            primary=Number(0, 1000),
            stamina=Number(0, 1000),
            modifies=Modifiers(),
        ),
        Text(),
    ),
    'What spoils can be. One that begins with "of" follows the name.',
    on="settings",
)


def follows_the_name(quality: str) -> bool:
    return quality.lower().startswith("of ")


def qualities_for(thing: Entity, level: int, *, following: bool) -> list[str]:
    sorts = ("any", "weapons" if is_weapon(thing) else "armour")
    return [
        name
        for name, one in thing.world[QUALITIES].items()
        if one.for_ in sorts and one.requirement <= level and follows_the_name(name) == following
    ]
