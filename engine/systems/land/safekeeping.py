"""What is kept for those who have lost a plot."""

from ...world import Character, Entity, Field

# What stood on a lapsed plot is held by the world itself, in no place, for this character or guild.
KEPT_FOR: Field[Entity | None] = Field("kept_for", None, until_moved=True)


def kept_for(actor: Character) -> list[Entity]:
    """What is kept for the actor, or for the guild that it leads."""
    guild = actor.guild
    return [
        thing
        for thing in actor.world.root.contents
        if thing[KEPT_FOR] is actor or (guild is not None and thing[KEPT_FOR] is guild and guild.leader is actor)
    ]
