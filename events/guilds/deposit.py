from ...engine.bus import Action, Outcome
from ...engine.world import Character, Guild


class DepositEvent(Action, frozen=True):
    """Put gold into a guild's treasury: one's own guild's, unless another is named."""

    gold: int
    guild: Guild | None = None

    reach = None
    right = None

    @property
    def treasury(self) -> Guild | None:
        return self.guild or self.actor.guild


class WithdrawEvent(DepositEvent, frozen=True):
    pass


class BankedEvent(Outcome, frozen=True):
    actor: Character
    guild: Guild
    # Below 0 if it was taken out.
    gold: int
