"""Events, the listeners that answer them, and the order in which they do."""

from ..narration import Message, Phrase
from ..turns.pace import Result
from .bus import Bus
from .events import (
    Action,
    AtRestChore,
    Attempt,
    BeganEvent,
    Chore,
    ConnectedEvent,
    DestroyedEvent,
    DisconnectedEvent,
    Event,
    Failure,
    LoadedEvent,
    Meta,
    MovedEvent,
    Outcome,
    SpawnedEvent,
    SpokenEvent,
    TimePassedEvent,
)
from .listener import Listener
from .phases import Report, Verdict, check, effect, instead, react, report, step

__all__ = [
    "Action",
    "AtRestChore",
    "Attempt",
    "BeganEvent",
    "Bus",
    "Chore",
    "ConnectedEvent",
    "DestroyedEvent",
    "DisconnectedEvent",
    "Event",
    "Failure",
    "Listener",
    "LoadedEvent",
    "Message",
    "Meta",
    "MovedEvent",
    "Outcome",
    "Phrase",
    "Report",
    "Result",
    "SpawnedEvent",
    "SpokenEvent",
    "TimePassedEvent",
    "Verdict",
    "check",
    "effect",
    "instead",
    "react",
    "report",
    "step",
]
