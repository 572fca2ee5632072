from ...engine.bus import Action, Chore, Outcome
from ...engine.systems.crime.law import LAWFUL, is_wanted_by
from ...engine.systems.minds.awareness import company_of
from ...engine.systems.minds.parties import is_able
from ...engine.world import Character, Entity


class Settlement(Action, frozen=True):
    """Making one's peace with the law, which any lawful person can see to."""

    right = None

    @property
    def officer(self) -> Character | None:
        lawful = (one for one in company_of(self.actor) if one[LAWFUL] and is_able(one))
        return max(lawful, key=lambda one: (is_wanted_by(one, self.actor), one.level), default=None)


class PayEvent(Settlement, frozen=True):
    pass


class FinedEvent(Outcome, frozen=True):
    actor: Character
    officer: Character
    gold: int


class ConfiscatedEvent(Outcome, frozen=True):
    """Stolen goods have gone back to their owners."""

    actor: Character
    things: tuple[Entity, ...]


class SettleChore(Chore[None], frozen=True):
    """Wipe the slate: no bounty, no stolen goods, and no fight with the law."""

    actor: Character
    officer: Character


class FineChore(Chore[None], frozen=True):
    """Take the bounty, or as much of it as there is."""

    actor: Character
    officer: Character
