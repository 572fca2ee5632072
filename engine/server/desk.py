"""Reads a player's line. A few are for the server, about accounts and order; the rest are for the game."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from functools import partial
from secrets import token_urlsafe
from time import thread_time

from ..packs.faults import PackError
from ..store import SaveError
from ..systems.story.players import MUTED
from ..world.words import printable
from .door import Door, RefusedError
from .players import Player

_STAFF_HELP = """An operator's commands, each of which is logged:
mute NAME, unmute NAME: stop someone from speaking, or let them speak again.
boot NAME: disconnect someone.
ban NAME, unban NAME: keep an account out, or let it in again.
reset NAME: give an account a new password, which is shown to you.
announce TEXT: tell everyone.
reload: read the packs again.
backup: copy the world and its accounts, beside the save."""


class Desk:
    def __init__(self, door: Door) -> None:
        self._door, self._host, self._accounts = door, door.host, door.host.accounts
        self._staff: dict[str, Callable[[str], str]] = {
            "mute": lambda name: self._mute(name, True),
            "unmute": lambda name: self._mute(name, False),
            "ban": lambda name: self._ban(name, True),
            "unban": lambda name: self._ban(name, False),
            "boot": self._boot,
            "announce": self._announce,
            "reload": self._reload,
            "backup": self._back_up,
        }

    async def read(self, player: Player, line: str, address: str) -> float:
        """Returns the seconds for which it kept the game from others."""
        try:
            if len(line) > self._host.limits.line_length:
                player.takes_secret = None
                raise RefusedError(f"A line has at most {self._host.limits.line_length:,} characters.")
            if (take := player.takes_secret) is not None:
                player.takes_secret = None
                await take(line.strip())
                return 0
            line = printable(line)
            word, _, rest = line.strip().partition(" ")
            word, rest = self._servers_word(word.lower()), rest.strip()
            if word == "password":
                await self._change_password(player, address, rest)
            elif word in ("connect", "create") and self._accounts.find(rest.partition(" ")[0]):
                # A MUD client may send this unasked, and the game would repeat the password in its reply.
                raise RefusedError(f"You are signed in already, as {player.name}.")
            elif word in (*self._staff, "reset", "staff") and self._accounts[player.name].role == "operator":
                await self._operate(player, word, rest)
            else:
                start = thread_time()
                self._host.play(player, line)
                return thread_time() - start
        except (RefusedError, LookupError) as refusal:
            player.tell(str(refusal))
        return 0

    def _servers_word(self, word: str) -> str:
        """A pack's own verb wins, unless "@" comes first."""
        is_the_games = word in self._host.session.grammar.by_word and word not in ("connect", "create")
        return word[1:] if word.startswith("@") else "" if is_the_games else word

    async def _change_password(self, player: Player, address: str, rest: str) -> None:
        async def take_old(password: str) -> None:
            await self._door.verify(player.name, password, address)
            ask("New password:", take_new)

        async def take_new(password: str) -> None:
            await self._door.set_password(player.name, password)
            player.tell("Your password is changed.")

        def ask(prompt: str, take: Callable[[str], Awaitable[None]]) -> None:
            if player.link is not None:
                player.takes_secret = take
                player.link.ask_secret(prompt)

        if rest:
            player.tell("A password is typed only where it is hidden.")
        ask("Present password:", take_old)

    async def _operate(self, operator: Player, word: str, rest: str) -> None:
        if word == "staff" or not (rest or word in ("reload", "backup")):
            operator.tell(_STAFF_HELP, word)
            return
        if word == "reset":
            name, password = self._accounts[rest].name, token_urlsafe(9)
            await self._door.set_password(name, password)
            if (player := self._host.called(name)) is not None and player is not operator:
                self._host.send_away(player, "refused", "An operator has reset your password.")
            if operator.link is not None:
                # As a prompt, since the story is kept and can be downloaded.
                operator.takes_secret = partial(_acknowledge, operator)
                operator.link.ask_secret(f"{name}'s password is now {password} (press Enter to go on):")
        else:
            operator.tell(self._staff[word](rest), f"{word} {rest}".strip())
        self._accounts.note(operator.name, f"{word} {rest}".strip())

    def _mute(self, name: str, is_muted: bool) -> str:
        session, name = self._host.session, self._accounts[name].name
        if (character := session.world.cast.find(name)) is not None:
            character[MUTED] = is_muted
            session.commit()
        if (player := self._host.called(name)) is not None:
            player.tell("An operator has muted you." if is_muted else "An operator has let you speak again.")
        return f"{name} is muted." if is_muted else f"{name} may speak again."

    def _ban(self, name: str, is_banned: bool) -> str:
        account = self._accounts[name]
        if account.role == "operator":
            raise RefusedError("An operator cannot be banned. Take the role away first, from the command line.")
        self._accounts.put(account._replace(is_banned=is_banned))
        if is_banned and (player := self._host.called(name)) is not None:
            self._host.send_away(player, "refused", "You are banned from this world.")
        return f"{account.name} is banned." if is_banned else f"{account.name} may come back."

    def _boot(self, name: str) -> str:
        if (player := self._host.called(name)) is None:
            raise RefusedError(f"{self._accounts[name].name} is not connected.")
        self._host.send_away(player, "refused", "An operator has disconnected you.")
        return f"{player.name} is disconnected."

    def _announce(self, text: str) -> str:
        self._host.announce(f"Announcement: {text}")
        return f"Told to {len(self._host.players):,} connected."

    def _reload(self, _: str) -> str:
        try:
            self._host.reload()
        except (PackError, SaveError) as error:
            return f"{error}\nNothing was reloaded, and the world goes on as it was."
        session = self._host.session
        notices = (session.bus.narrator.tell(one, None) for one in session.keeper.notices)
        return "\n".join(("The packs are reloaded.", *notices))

    def _back_up(self, _: str) -> str:
        file = self._host.session.keeper.file
        assert file is not None
        copy = file.path.with_name(f"{file.path.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.backup")
        try:
            self._accounts.back_up(copy)
        except OSError as error:
            return f"The backup could not be written: {error.strerror}."
        return f"The world is backed up as {copy.name}."


async def _acknowledge(operator: Player, _: str) -> None:
    operator.tell("The password is reset.")
