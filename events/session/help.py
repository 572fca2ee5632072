from msgspec import Struct

from ...engine.bus import Meta, Outcome
from ...engine.world import Character


class HelpEntry(Struct, frozen=True):
    """What there is to say of one command. Listeners cannot see the commands, so it comes with the event."""

    keyword: str
    category: str
    summary: str
    aliases: tuple[str, ...] = ()
    forms: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()


class HelpEvent(Meta, frozen=True):
    """Name the `indexed` commands by category, give a line to each of the `listed`, and all about the `detailed`."""

    indexed: tuple[HelpEntry, ...] = ()
    listed: tuple[HelpEntry, ...] = ()
    detailed: tuple[HelpEntry, ...] = ()


class HelpShownEvent(Outcome, frozen=True):
    actor: Character
    request: HelpEvent
