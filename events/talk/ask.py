from ...engine.bus import Outcome
from ...engine.world import Character, Prose
from .address import Address


class AskEvent(Address, frozen=True):
    """`topic` is the title of one of the person's topics, the name of a fact, "news", or any other words."""

    topic: str
    # The words were a remark, and no question.
    telling: bool = False
    # For when nothing is written on the topic: the sort of thing that was said, and the uid of what it names.
    gist: str = ""
    about: str = ""
    # The words did not name the topic, so the answer is told with its title.
    inferred: bool = False
    # The clause that asked, where `topic` is a title that was found for it.
    words: str = ""


class AnsweredEvent(Outcome, frozen=True):
    actor: Character
    person: Character
    topic: str
    words: Prose | None
    # They were heard before, and the story has moved on since.
    is_dated: bool = False


class ShruggedEvent(Outcome, frozen=True):
    """The person knows nothing of it; or if `withheld`, will not say."""

    actor: Character
    person: Character
    withheld: bool
    telling: bool = False
