"""The signals that a program listens to."""

import logging
from collections.abc import Iterable

from blinker import Signal

from ..bus import Event
from ..bus.signals import OrderedSignal

log = logging.getLogger("questbus")


class Signals(dict[type, Signal]):
    def __missing__(self, kind: type) -> Signal:
        signal = self[kind] = OrderedSignal()
        return signal

    def publish(self, events: Iterable[Event]) -> None:
        """The turn is committed, so a receiver that raises is logged, and spoils nothing for the rest."""
        for event in events:
            signals = (self[kind] for kind in type(event).__mro__ if kind in self)
            for receiver in [one for signal in signals if not signal.is_muted for one in signal.receivers_for(event)]:
                try:
                    receiver(event)
                except Exception:
                    log.exception("A receiver of %s raised.", type(event).__name__)
