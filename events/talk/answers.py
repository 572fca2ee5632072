from ...engine.bus import Attempt, Outcome, Phrase
from ...engine.world import Character, Entity


class SmallTalkEvent(Attempt, frozen=True):
    """The person answers the actor from what it knows. `gist` is the sort of thing that was said, such as "way"."""

    actor: Character
    person: Character
    gist: str = ""
    about: Entity | None = None
    telling: bool = False
    # False where it only adds to an answer, so that knowing nothing takes no shrug.
    is_needed: bool = True


class RepliedEvent(Outcome, frozen=True):
    actor: Character
    person: Character
    words: Phrase
