from ...engine.bus import Meta
from ...engine.world import Character
from ..gear.award import AwardEvent


class PartyEvent(Meta, frozen=True):
    # "invite", "join" or "kick", each with a player; "leave"; or "" to see who is in it.
    step: str = ""
    player: Character | None = None


class SharedAward(AwardEvent, frozen=True):
    """One member's part of a party's experience. Packs know it as any other award."""
