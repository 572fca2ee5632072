"""What comes of one line of input."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..bus import Bus, Event
from ..narration.styles import plain
from ..world import Character, World


@dataclass(slots=True)
class Turn:
    # False if the line was not understood, was refused in any part, or stopped to ask for a choice.
    ok: bool
    # All that this player is told, plain.
    text: str
    # The events posted, in order.
    events: list[Event]
    # The name of the first rule that refused, or None.
    refusal: str | None
    # Labels offered. Each, or its number from 1, is a valid next input.
    choices: list[str]
    _output: Sequence[tuple[Character, str]] = field(default=(), repr=False, compare=False)
    _viewer: Character | None = field(default=None, repr=False, compare=False)
    _world: World | None = field(default=None, repr=False, compare=False)

    @classmethod
    def of(cls, bus: Bus, ok: bool, refusal: str | None, choices: Sequence[str] = ()) -> "Turn":
        """The turn that a bus has just run, as the one whose turn it was sees it."""
        lines, viewer = bus.audience.finished(), bus.audience.actor
        return cls(ok, plain(_told(lines, viewer)), bus.events, refusal, list(choices), lines, viewer, bus.world)

    def text_for(self, character: Character | str) -> str:
        """What another character that has been played was told in this turn."""
        if isinstance(character, str) and self._world is not None:
            character = self._world.cast[character]
        return plain(_told(self._output, character))


def styled(turn: Turn) -> str:
    """The turn's text with its marks of style, for a front end."""
    return _told(turn._output, turn._viewer)


def _told(output: Sequence[tuple[Character, str]], character: object) -> str:
    return "\n".join([text for viewer, text in output if viewer is character])
