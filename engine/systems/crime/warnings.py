"""What a player is told of a thing that is another's. Stealing is suggested only where it would work."""

from ...narration import Message, Phrase
from ...world import Character, Entity
from ...world.traits import CONTAINER, DEAD, FIXED
from ..items.ownership import owner_of
from ..matter.properties import LIFTS, weight_of


class Ownership:
    anothers = Message('{thing} [belong] to {owner}. To take {thing:them} anyway, type "steal {thing:name}"')
    holds_anothers = Message('{thing} [belong] to {owner}. To take {thing:them} anyway, type "steal {holder:name}"')
    not_to_be_had = Message("{thing} [belong] to {owner}, and [are] not for {actor} to use")


def belongs_to_another(
    actor: Character, thing: Entity, holder: Entity | None = None, *, is_looted: bool = False
) -> Phrase:
    """`holder` is what the actor reached for, if that is not the thing itself."""
    whole = holder or thing
    is_rifled = is_looted and (whole[DEAD] or (whole[FIXED] and whole[CONTAINER]))
    is_occupied = any(isinstance(one, Character) for one in whole.descendants())
    if not is_rifled and (whole[FIXED] or is_occupied or weight_of(whole) > actor[LIFTS]):
        return Ownership.not_to_be_had(thing=thing, owner=owner_of(thing))
    message = Ownership.anothers if whole is thing else Ownership.holds_anothers
    return message(thing=thing, owner=owner_of(thing), holder=whole)
