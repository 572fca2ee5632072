"""Whose a thing is."""

from ...world import Character, Entity, Field, Query
from ...world.references import Ref
from ...world.traits import DEAD

OWNER: Field[Entity | None] = Field(
    "owner", None, Ref("characters", "guilds"), "The character or guild that it belongs to, with what starts in it."
)
# Whoever stole it, until it is back with its owner.
THIEF: Field[Character | None] = Field("thief", None)


def owner_of(thing: Entity) -> Entity | None:
    """What a pack puts in an owned container is the owner's too. What others put there later is not."""
    while thing.section == "things":
        if (owner := thing[OWNER]) is not None:
            return owner if owner.exists and not owner[DEAD] else None
        if thing.parent is None or thing.parent is not thing.home:
            break
        thing = thing.parent
    return None


def speaks_for(character: Character, owner: Entity | None) -> bool:
    """Whether the character is that owner, or one of its members."""
    return owner is not None and owner in (character, character.guild)


def is_free_for(character: Character, thing: Entity) -> bool:
    """Whether the character can take or use it up with no theft, or no new one."""
    owner = owner_of(thing)
    return owner is None or speaks_for(character, owner) or thing[THIEF] is character or thing.is_within(character)


def stolen_goods(holder: Entity) -> list[Entity]:
    """Not what a pack has since made nobody's."""
    return [thing for thing in holder.descendants() if thing[THIEF] is not None and thing[OWNER] is not None]


STOLEN = Query("stolen", lambda thing: thing[THIEF] is not None, "It was stolen, and its owner has not had it back.")
