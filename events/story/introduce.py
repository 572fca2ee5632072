from ...engine.bus import Action, Outcome
from ...engine.world import Character, Tag

NAMELESS = Tag("nameless", "Its player may choose its name and race, once.", on="characters")


class IntroduceEvent(Action, frozen=True):
    """The one way in which a character's name and race change."""

    name: str
    race: str

    minutes = 0
    reach = None
    right = None


class IntroducedEvent(Outcome, frozen=True):
    actor: Character
