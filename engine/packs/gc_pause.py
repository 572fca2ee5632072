"""Keeps the garbage collector away from work that makes no garbage, where looking would cost more than the work."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

# Promoting puts off the next full collection. So the bar rises each time, or discarded games would never be freed.
_worth_promoting = 50_000


@contextmanager
def gc_paused() -> Iterator[None]:
    global _worth_promoting
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Thawed objects join the oldest generation unexamined. What the host program froze must stay frozen.
        if (made := gc.get_count()[0]) > _worth_promoting and not gc.get_freeze_count():
            _worth_promoting += made // 8
            gc.freeze()
            gc.unfreeze()
        if was_collecting:
            gc.enable()
