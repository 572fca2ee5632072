from ...engine.bus import Action, Failure, Outcome
from ...engine.systems.crime.stealth import PICKPOCKETING
from ...engine.systems.minds.awareness import notices
from ...engine.systems.stats.skills import skill
from ...engine.systems.trade.worth import value_of
from ...engine.world import WORN, Character, Entity
from ...engine.world.traits import FIXED, HELD
from ...engine.world.words import fold


class PickpocketEvent(Action, frozen=True):
    """Lift what `wanted` names; or else the thing that is worth most, and when there is none, the purse."""

    person: Entity
    wanted: str = ""

    right = None
    hands_off = False

    @property
    def odds(self) -> float:
        actor, person = self.actor, self.person
        edge = 3 * (actor.level - person[Character.level]) + (0 if notices(person, actor) else 45)
        return min(95, 35 + skill(actor, PICKPOCKETING) + edge)

    @property
    def prize(self) -> Entity | None:
        """None for the purse."""
        words = set(fold(self.wanted).split()) - {"the", "a", "an"}
        loose = (one for one in self.person.contents if one[WORN] is None and not one[HELD] and not one[FIXED])
        fitting = (one for one in loose if one.section == "things" and words <= set(fold(one.name).split()))
        return max(fitting, key=value_of, default=None)


class LiftedEvent(Outcome, frozen=True):
    """With no item and no gold, there was nothing of the sort to find."""

    actor: Character
    person: Character
    item: Entity | None
    gold: int


class CaughtEvent(Failure, frozen=True):
    actor: Character
    person: Character
