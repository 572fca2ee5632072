"""Whom a guild admits, and the standing and ranks that it gives."""

from collections.abc import Mapping

from msgspec import Struct

from ...world import Condition, Entity, Field, Query
from ...world.guild import GUILD
from ...world.references import If, Ref
from ...world.shapes import Form, Many, Table, Text, Whole


class Rank(Struct, frozen=True):
    title: str
    standing: int = 0


STANDING: Field[Mapping[Entity, int]] = Field(
    "standing", {}, Table(Whole(), Ref("guilds")), "What each guild thinks of it; 0 if left out.", on="characters"
)
RANKS: Field[tuple[Rank, ...]] = Field(
    "ranks",
    (),
    Many(Form(Rank, short="title", required=("title",), title=Text(), standing=Whole())),
    "Its titles, each with the standing that earns it.",
    on="guilds",
)


def standing(character: Entity, guild: Entity | None) -> int:
    return 0 if guild is None else character[STANDING].get(guild, 0)


def ranks_earned(character: Entity) -> list[Rank]:
    """In its own guild, lowest first."""
    guild = character[GUILD]
    ladder = sorted(guild[RANKS], key=lambda rank: rank.standing) if guild is not None else []
    return [rank for rank in ladder if rank.standing <= standing(character, guild)]


def title_of(character: Entity) -> str:
    earned = ranks_earned(character)
    return earned[-1].title if earned else ""


RANK = Query("rank", lambda character: len(ranks_earned(character)), "Its rank in its guild, from 1; 0 for none.")
TITLE = Query("title", title_of, "The title of its rank in its guild.")

ADMITS: Field[Condition | None] = Field("admits", None, If(), "What must be true of whoever joins.", on="guilds")
