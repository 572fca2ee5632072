"""Events that are due later. A timer is a value on an entity, so it is journalled like any other; this indexes them."""

from heapq import heapify, heappop, heappush
from typing import Any

from msgspec import Struct

from .character import Character
from .entity import Entity


class Timer(Struct, frozen=True):
    due: int
    event: Any
    # The player whose doing it is.
    cause: Character | None = None


class Timers:
    def __init__(self) -> None:
        self._live: dict[tuple[Entity, str], Timer] = {}
        # Cancelled timers stay in the heap until they surface or outnumber the rest.
        self._heap: list[tuple[int, int, str, Entity]] = []

    def note(self, entity: Entity, key: str, value: object) -> None:
        if not isinstance(value, Timer):
            self._live.pop((entity, key), None)
            return
        self._live[entity, key] = value
        heappush(self._heap, (value.due, entity.serial, key, entity))
        if len(self._heap) > 2 * len(self._live) + 64:
            self._heap = [(timer.due, one.serial, name, one) for (one, name), timer in self._live.items()]
            heapify(self._heap)

    def first(self, until: int) -> tuple[Entity, str, Timer] | None:
        """The earliest timer that is due by `until`. Ties go by the entity's place in the packs, then by name."""
        heap = self._heap
        while heap and heap[0][0] <= until:
            due, _, key, entity = heap[0]
            timer = self._live.get((entity, key))
            if timer is not None and timer.due == due:
                return entity, key, timer
            heappop(heap)
        return None
