from .bus import Bus
from .events import Event


class Watch:
    """What has happened since it was made."""

    def __init__(self, bus: Bus) -> None:
        self._bus, self._version, self._events, self._lines = bus, bus.world.version, len(bus.events), len(bus.output)

    @property
    def events(self) -> list[Event]:
        return self._bus.events[self._events :]

    @property
    def has_changed(self) -> bool:
        return self._bus.world.version != self._version

    @property
    def has_told(self) -> bool:
        return len(self._bus.output) > self._lines
