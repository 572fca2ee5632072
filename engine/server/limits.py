"""How much one client may ask of a server."""

import asyncio
from collections import deque
from dataclasses import dataclass, fields
from ipaddress import ip_address, ip_network
from time import monotonic

from ..world.words import quote, suggest


@dataclass(slots=True)
class Limits:
    """`docs/serving.md` says what each means."""

    connections: int = 4000
    connections_per_address: int = 20
    accounts_per_hour: int = 10
    failed_logins: int = 5
    login_seconds: int = 120
    password_length: int = 6
    line_length: int = 1000
    commands_per_second: int = 20
    unread_bytes: int = 500_000
    linger_seconds: int = 60

    def change(self, setting: str) -> None:
        """From "NAME=NUMBER". Raises `ValueError`."""
        name, _, value = (part.strip() for part in setting.lower().replace("-", "_").partition("="))
        names = [one.name for one in fields(self)]
        if name not in names:
            raise ValueError(f"There is no limit {quote(name)}.{suggest(name, names) or ' ' + ', '.join(names)}")
        if not (value.isdecimal() and int(value) > 0):
            raise ValueError(f"The limit {name} is a whole number above 0, as in {name}={getattr(self, name)}.")
        setattr(self, name, int(value))


def source_of(address: str) -> str | None:
    """What the limits for one address count by: None for this machine, and the network of an IPv6 address."""
    try:
        found = ip_address(address)
    except ValueError:
        return address
    found = getattr(found, "ipv4_mapped", None) or found
    return None if found.is_loopback else str(found if found.version == 4 else ip_network((found, 64), strict=False))


class Tally:
    """How often each key has done something in the last so many seconds."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._times: dict[object, deque[float]] = {}

    def count(self, key: object) -> int:
        times, since = self._times.get(key, deque()), monotonic() - self._seconds
        while times and times[0] < since:
            times.popleft()
        return len(times)

    def add(self, key: object) -> None:
        # Each key moves to the end as it is used, so the stale ones are first.
        while self._times and not self.count(oldest := next(iter(self._times))):
            del self._times[oldest]
        times = self._times[key] = self._times.pop(key, deque())
        times.append(monotonic())

    def take_back(self, key: object) -> None:
        if self.count(key):
            self._times[key].pop()


class Throttle:
    """Slows a client that floods, and loses none of its lines. A line that keeps the game long counts as many."""

    _BURST_SECONDS, _SHARE_OF_THE_GAME = 5, 0.1

    def __init__(self, per_second: int) -> None:
        self._interval, self._paid_until = 1 / per_second, 0.0

    async def pay(self, seconds_taken: float, weight: float = 1) -> None:
        now = monotonic()
        cost = max(self._interval * weight, seconds_taken / self._SHARE_OF_THE_GAME)
        self._paid_until = max(self._paid_until, now) + cost
        await asyncio.sleep(max(0, self._paid_until - now - self._BURST_SECONDS))
