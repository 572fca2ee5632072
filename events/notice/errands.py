from ...engine.bus import Action, Chore, Event, Outcome
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.notice.errands import DIET, eats
from ...engine.world import Character, Entity


class ErrandEvent(Event, frozen=True):
    """It is time for a character's next step."""

    person: Character


class RousedEvent(Outcome, frozen=True):
    """A character sets off: to look, in chase, in flight or for home."""

    person: Character
    why: str
    quarry: Entity | None = None


class ScareEvent(Action, frozen=True):
    """Brandish a flame or a bane at a creature, or at all who are here. The meek need only be shooed."""

    target: Entity | None = None
    item: Entity | None = None

    right = None


class FeedToEvent(Action, frozen=True):
    """Have another eat or drink something, or pour it down the throat of one who cannot refuse."""

    target: Character
    item: Entity | None = None

    right = None

    @property
    def fare(self) -> Entity | None:
        """What was named, or else something carried that the target would have."""
        fit = (one for one in self.actor.contents if (eats(self.target, one) if self.target[DIET] else one[EDIBLE]))
        return self.item or next(fit, None)


class PartakeEvent(Event, frozen=True):
    """Food or drink has been about for long enough that someone has some."""

    item: Entity


class TamedEvent(Outcome, frozen=True):
    actor: Character
    beast: Character


class StirChore(Chore[None], frozen=True):
    """Have a stimulus spread from a place, and move whoever heeds or fears it."""

    stimulus: str
    place: Entity
    reach: int
    quarry: Entity | None = None
    actor: Character | None = None


class SendChore(Chore[None], frozen=True):
    """Send a character to a place, if it is free to go."""

    person: Character
    to: Entity
    why: str
    quarry: Entity | None = None
    actor: Character | None = None


class DevourChore(Chore[None], frozen=True):
    """Have a character eat what has drawn it, or else make off with it."""

    person: Character
    food: Entity
    giver: Character | None
