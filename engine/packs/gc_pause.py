"""Keeps the garbage collector away from work that makes no garbage, where looking would cost more than the work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_WORTH_PROMOTING = 50_000


@contextmanager
def gc_paused() -> Iterator[None]:
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Thawed objects join the oldest generation unexamined. What the host program froze must stay frozen.
        if gc.get_count()[0] > _WORTH_PROMOTING and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        if was_collecting:
            gc.enable()
