from ...engine.bus import Action, Outcome
from ...engine.world import Character, Field, Tag

NAMELESS = Tag("nameless", "Its player may choose its name and race, once.", on="characters")
# It has been named, and its race is still to be chosen.
RACE_IS_OPEN = Field("race_is_open", False, on="characters")


class IntroduceEvent(Action, frozen=True):
    """The one way in which a character's name and race change. The race may follow later, without the name."""

    name: str = ""
    race: str = ""

    minutes = 0
    reach = None
    right = None


class IntroducedEvent(Outcome, frozen=True):
    actor: Character
