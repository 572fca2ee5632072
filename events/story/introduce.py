from ...engine.bus import Action, Outcome
from ...engine.world import Character


class IntroduceEvent(Action, frozen=True):
    """The one way in which a character's name and race change. The race may follow later, without the name."""

    name: str = ""
    race: str = ""

    minutes = 0
    reach = None
    right = None


class IntroducedEvent(Outcome, frozen=True):
    actor: Character
