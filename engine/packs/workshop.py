"""What a game in author's mode offers its listeners."""

from ..narration import Message


class Workshop:
    """A bus has this service only in author's mode."""

    reloaded = Message("The packs are reloaded")
    broken = Message("{faults}\nNothing was reloaded, and the game goes on as it was")

    def __init__(self) -> None:
        # A world cannot be replaced inside one of its own turns, so the game does that once the turn is over.
        self.wants_reload = False
