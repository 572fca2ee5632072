"""Whom a guild admits, and the standing and ranks that it gives."""

import math
from collections.abc import Mapping

from msgspec import Struct

from ...world import Condition, Entity, Field, Guild, Query
from ...world.guild import GUILD
from ...world.references import If, Ref
from ...world.shapes import Choice, Form, Many, Table, Text, Whole

RIGHTS = ("permit", "withdraw", "promote", "expel")


class Rank(Struct, frozen=True):
    title: str
    standing: int = 0
    # Beside those of the ranks below.
    rights: tuple[str, ...] = ()


STANDING: Field[Mapping[Entity, int]] = Field(
    "standing", {}, Table(Whole(), Ref("guilds")), "What each guild thinks of it; 0 if left out.", on="characters"
)
RANKS: Field[tuple[Rank, ...]] = Field(
    "ranks",
    (),
    Many(
        Form(Rank, short="title", required=("title",), title=Text(), standing=Whole(), rights=Many(Choice.of(*RIGHTS)))
    ),
    "Its titles, each with the standing that earns it; as a setting, those of a guild that has none.",
    on=("guilds", "settings"),
)
RIVALS: Field[tuple[Entity, ...]] = Field(
    "rivals", (), Many(Ref("guilds")), "Guilds that resent whatever it favours, as it does them.", on="guilds"
)
STANDING_FOR: Field[Mapping[str, int]] = Field(
    "standing_for",
    {},
    Table(Whole(), Choice.of("100 gold", "victory", "quest", "beating a member", "wronging a member")),
    "The standing that each sort of deed earns with a guild.",
    on="settings",
)
# The guild whose member gave it each quest.
PATRONS: Field[Mapping[Entity, Guild]] = Field("quest_patrons", {}, on="characters")


def standing(character: Entity, guild: Entity | None) -> int:
    return 0 if guild is None else character[STANDING].get(guild, 0)


def ranks_earned(character: Entity) -> list[Rank]:
    """In its own guild, lowest first."""
    guild = character[GUILD]
    return [rank for rank in _ladder(guild) if rank.standing <= standing(character, guild)]


def _ladder(guild: Entity | None) -> list[Rank]:
    return [] if guild is None else sorted(guild[RANKS] or guild.world[RANKS], key=lambda rank: rank.standing)


def next_rank(character: Entity) -> Rank | None:
    return next(iter(_ladder(character[GUILD])[len(ranks_earned(character)) :]), None)


def _leads(character: Entity) -> bool:
    guild = character[GUILD]
    return guild is not None and guild.leader is character


def seniority(character: Entity) -> float:
    return math.inf if _leads(character) else len(ranks_earned(character))


def has_right(character: Entity, right: str) -> bool:
    """A leader has them all."""
    return any(right in rank.rights for rank in ranks_earned(character)) or _leads(character)


def rivals_of(guild: Entity) -> list[Guild]:
    return [
        one
        for one in guild.world.guilds.values()
        if one is not guild and (one in guild[RIVALS] or guild in one[RIVALS])
    ]


def title_of(character: Entity) -> str:
    earned = ranks_earned(character)
    return earned[-1].title if earned else ""


RANK = Query("rank", lambda character: len(ranks_earned(character)), "Its rank in its guild, from 1; 0 for none.")
TITLE = Query("title", title_of, "The title of its rank in its guild.")

ADMITS: Field[Condition | None] = Field("admits", None, If(), "What must be true of whoever joins.", on="guilds")
