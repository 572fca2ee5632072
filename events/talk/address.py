from typing import ClassVar

from ...engine.bus import Action
from ...engine.world import Character, Entity


class Address(Action, frozen=True):
    """Words to someone, who must be there, awake and willing to hear them."""

    person: Entity

    reach = "see"
    right: ClassVar[str | None] = None
    # Whether it is heard even by one who hates the speaker.
    placates: ClassVar[bool] = False

    @property
    def hearer(self) -> Character:
        """A check sees to it that the person is a character."""
        assert isinstance(self.person, Character)
        return self.person
