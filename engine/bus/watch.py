from .bus import Bus
from .events import Event


class Watch:
    """What has happened since it was made."""

    def __init__(self, bus: Bus) -> None:
        self._bus, self._events, self._lines = bus, len(bus.events), len(bus.output)

    @property
    def events(self) -> list[Event]:
        return self._bus.events[self._events :]

    @property
    def has_told(self) -> bool:
        return len(self._bus.output) > self._lines
