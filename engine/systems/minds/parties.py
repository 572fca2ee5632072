"""Whoever cannot act cannot be the other party to a gift, a sale, a lesson or a talk."""

from ...narration import Message, Phrase
from ...world import Entity
from ...world.traits import DEAD
from ..stats.afflictions import AFFLICTIONS, PREVENTS, is_helpless
from .awareness import ASLEEP, is_alert


class OtherParty:
    dead = Message("{party} [are] dead")
    asleep = Message("{party} [are] asleep")
    helpless = Message("{party} can do nothing while {name}")


def is_able(one: Entity) -> bool:
    return is_alert(one) and not is_helpless(one)


def can_take_part(party: Entity) -> bool | Phrase:
    """True of whatever is no character, such as a book or a guild."""
    if party.section != "characters" or is_able(party):
        return True
    if party[DEAD] or party[ASLEEP]:
        return (OtherParty.dead if party[DEAD] else OtherParty.asleep)(party=party)
    name = next((one.name for one in party[AFFLICTIONS] if "any" in one[PREVENTS]), None)
    return name is None or OtherParty.helpless(party=party, name=name)
