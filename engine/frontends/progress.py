"""A sign of life while something slow goes on."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from .running import is_dumb, is_terminal


@contextmanager
def progress(doing: str, *, plain: bool = False, patience: float = 1.0) -> Iterator[None]:
    """After `patience` seconds, count the time on a terminal, and rub it out at the end. `plain` says it just once."""
    if not is_terminal(sys.stderr):
        yield
        return
    done = threading.Event()

    def count() -> None:
        shown, waited = "", 0.0
        while not done.wait(patience):
            if plain or is_dumb():
                print(f"{doing}.", file=sys.stderr, flush=True)
                return
            waited += patience
            shown = f"{doing}: {waited:.0f} s so far."
            print(f"\r{shown}", end="", file=sys.stderr, flush=True)
        if shown:
            print(f"\r{' ' * len(shown)}\r", end="", file=sys.stderr, flush=True)

    counter = threading.Thread(target=count, daemon=True)
    counter.start()
    try:
        yield
    finally:
        done.set()
        counter.join()
