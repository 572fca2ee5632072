"""Who may connect, sign in and make an account."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TypeVar
from unicodedata import normalize

from ..frontends.web.protocol import SignIn
from ..world.location import OPPOSITES
from ..world.words import key_of, quote
from .accounts import Account, hashed, matches
from .host import Host
from .limits import Tally, source_of

T = TypeVar("T")

_NAME = re.compile(r"[^\W\d_][\w'-]{1,19}")
# Nobody could speak of a player who had one of these for a name.
_TAKEN = {
    *OPPOSITES,
    "me",
    "myself",
    "self",
    "you",
    "it",
    "him",
    "her",
    "them",
    "all",
    "everyone",
    "the",
    "and",
    "then",
}
_FAILURES_ARE_KEPT, _HOUR = 60, 3600
# One address may get this many times as many passwords wrong, over all accounts, as it may for one.
_OVER_ALL_ACCOUNTS = 4


class RefusedError(Exception):
    """Its words are for the client."""


class Door:
    def __init__(self, host: Host) -> None:
        self.host, self._accounts, self._limits = host, host.accounts, host.limits
        self._open: Counter[str | None] = Counter()
        self._failures, self._made = Tally(_FAILURES_ARE_KEPT), Tally(_HOUR)
        # One, so that a rush of logins leaves the game a core.
        self._hasher = ThreadPoolExecutor(1)

    @contextmanager
    def connection(self, address: str) -> Iterator[None]:
        source, limits = source_of(address), self._limits
        if self._open.total() >= limits.connections:
            raise RefusedError("This world is full. Try again later.")
        if source is not None and self._open[source] >= limits.connections_per_address:
            raise RefusedError(f"One address may have {limits.connections_per_address} connections at once.")
        self._open[source] += 1
        try:
            yield
        finally:
            self._open[source] -= 1
            if not self._open[source]:
                del self._open[source]

    async def admit(self, request: SignIn, address: str) -> Account:
        """Raises `RefusedError`."""
        name = normalize("NFKC", request.name).strip()
        if request.create:
            return await self._create(name, request.password, source_of(address))
        account = await self.verify(name, request.password, address)
        if account.is_banned:
            raise RefusedError("You are banned from this world.")
        return account

    async def verify(self, name: str, password: str, address: str) -> Account:
        """A try counts as failed until it succeeds, so that many at once get no further than one after another."""
        source, most = source_of(address), self._limits.failed_logins
        keys = {(source, key_of(name)): most} | ({} if source is None else {(source, ""): most * _OVER_ALL_ACCOUNTS})
        if any(self._failures.count(key) >= keys[key] for key in keys):
            raise RefusedError("There have been too many wrong passwords. Wait a minute, and try again.")
        for key in keys:
            self._failures.add(key)
        account = self._accounts.find(name)
        if account is None or not await self._in_a_thread(matches, account.hash, password):
            raise RefusedError("That name and password do not match an account.")
        for key in keys:
            self._failures.take_back(key)
        return self._accounts[name]

    async def set_password(self, name: str, password: str) -> None:
        hash_ = await self._hash(password)
        self._accounts.put(self._accounts[name]._replace(hash=hash_))

    def close(self) -> None:
        self._hasher.shutdown(cancel_futures=True)

    async def _create(self, name: str, password: str, source: str | None) -> Account:
        self._check_name(name)
        if source is not None and self._made.count(source) >= self._limits.accounts_per_hour:
            raise RefusedError(f"One address may make {self._limits.accounts_per_hour} accounts in an hour.")
        self._made.add(source)
        try:
            account = Account(name[0].upper() + name[1:], await self._hash(password))
            # Another may have taken it meanwhile.
            self._check_name(name)
        except RefusedError:
            self._made.take_back(source)
            raise
        self._accounts.put(account)
        return account

    def _check_name(self, name: str) -> None:
        if not _NAME.fullmatch(name):
            raise RefusedError("A name is one word of 2 to 20 letters or digits, and begins with a letter.")
        if key_of(name) in _TAKEN or self._accounts.find(name) or self.host.session.world.cast.find(name):
            raise RefusedError(f"The name {quote(name)} is taken. Choose another.")

    async def _hash(self, password: str) -> str:
        if len(password) < self._limits.password_length:
            raise RefusedError(f"A password has at least {self._limits.password_length} characters.")
        return await self._in_a_thread(hashed, password)

    async def _in_a_thread(self, work: Callable[..., T], *arguments: str) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._hasher, work, *arguments)
