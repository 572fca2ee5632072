import gc
import weakref

from questbus.engine.packs.gc_pause import gc_paused


class Circle:
    def __init__(self):
        self.itself = self


def test_what_large_loads_leave_behind_is_collected_in_time():
    threshold, left = gc.get_threshold(), []
    gc.set_threshold(700)
    try:
        for _ in range(4):
            with gc_paused():
                load = [Circle() for _ in range(60_000)]
                left.append(weakref.ref(load[0]))
                del load
            assert [[] for _ in range(1000)]
    finally:
        gc.set_threshold(*threshold)
    assert left[-1]() is None
