"""Who may hold land."""

from ...narration import Message, Phrase
from ...world import Entity, Guild, Location
from ...world.location import HOUSING
from .rights import holder_of, owner_for


class Deed:
    not_leader = Message("Only the leader of {guild} can do that")
    no_guild_land = Message("Guilds cannot own land in this world")
    no_private_land = Message("Characters cannot own land in this world")


class Rights:
    someone = Message("someone else")


def housing_allows(holder: Entity) -> bool | Phrase:
    if owner_for(holder).is_allowed_by(holder.world[HOUSING]):
        return True
    return Deed.no_guild_land() if isinstance(holder, Guild) else Deed.no_private_land()


def holder_in_words(plot: Location) -> Entity | Phrase:
    return holder_of(plot) or Rights.someone()
