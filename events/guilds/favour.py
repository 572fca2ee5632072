"""What a guild thinks of a character, and the rank that this earns a member."""

from collections.abc import Mapping

from msgspec import Struct

from ...engine.bus import Attempt, Outcome
from ...engine.world import Character, Entity, Field, Guild, Query
from ...engine.world.guild import GUILD
from ...engine.world.references import Ref
from ...engine.world.shapes import Form, Many, Table, Text, Whole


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


class FavourEvent(Attempt, frozen=True):
    """Raise a character's standing with a guild, or with a negative amount lower it."""

    actor: Character
    guild: Guild
    amount: int


class FavouredEvent(Outcome, frozen=True):
    actor: Character
    guild: Guild
    amount: int


class RankedEvent(Outcome, frozen=True):
    """A member's standing has carried it to another rank."""

    actor: Character
    guild: Guild
    title: str
    promoted: bool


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
