"""Events, the listeners that answer them, and the order in which they do."""

from ..narration import Message, Phrase
from .bus import Bus, Result
from .events import (
    Action,
    Attempt,
    BeganEvent,
    DestroyedEvent,
    Event,
    Failure,
    LoadedEvent,
    Meta,
    MovedEvent,
    Outcome,
    SpawnedEvent,
    TimePassedEvent,
)
from .listener import Listener
from .phases import Report, Verdict, check, effect, instead, react, report, step

__all__ = [
    "Action",
    "Attempt",
    "BeganEvent",
    "Bus",
    "DestroyedEvent",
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
    "TimePassedEvent",
    "Verdict",
    "check",
    "effect",
    "instead",
    "react",
    "report",
    "step",
]
