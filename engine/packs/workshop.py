"""What a game in author's mode offers its listeners."""

from ..narration import Message
from ..world import Character


class Workshop:
    """Who has an author's rights."""

    reloaded = Message("The packs are reloaded")
    broken = Message("{faults}\nNothing was reloaded, and the game goes on as it was")

    def __init__(self, *, is_open: bool) -> None:
        # Whether everyone has them, as in author's mode; and if not, the uids of those who do.
        self.is_open, self.authors = is_open, set[str]()
        # A world cannot be replaced inside one of its own turns, so the game does that once the turn is over.
        self.wants_reload = False

    def admits(self, character: Character) -> bool:
        return self.is_open or character.uid in self.authors
