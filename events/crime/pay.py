from ...engine.bus import Action, Outcome
from ...engine.systems.crime.law import LAWFUL, is_wanted_by
from ...engine.systems.minds.awareness import company_of, is_alert
from ...engine.world import Character, Entity


class Settlement(Action, frozen=True):
    """Making one's peace with the law, which any lawful person can see to."""

    right = None

    @property
    def officer(self) -> Character | None:
        lawful = (one for one in company_of(self.actor) if one[LAWFUL] and is_alert(one))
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
