"""Keeps a shared session going: who is in it, its clock, and the delivery of what each is told."""

import asyncio
import logging
from secrets import token_urlsafe
from time import monotonic, thread_time

from ..bus import SpokenEvent
from ..frontends.web.view import SeatView
from ..game.shared import SharedSession
from ..game.turn import Turn, styled
from ..systems.combat.fight import foe_of
from ..world import Character
from ..world.words import key_of
from .accounts import Account, Accounts
from .limits import Limits
from .players import Link, Parting, Player

log = logging.getLogger("questbus")

# Under load, deliveries to bystanders rest this many times as long as they take, so that replies come first.
_REST = 4
# With more players than this waiting for their panels, a reply goes out without its own, which join the queue.
_MOST_STALE = 20
_PAUSED = "The world cannot be saved just now, so play is paused. Try again in a moment."


class Host:
    def __init__(self, session: SharedSession, accounts: Accounts, limits: Limits, seconds_a_minute: float) -> None:
        self.session, self.accounts, self.limits, self.seconds_a_minute = session, accounts, limits, seconds_a_minute
        self._by_name: dict[str, Player] = {}
        self._by_uid: dict[str, Player] = {}
        self._by_token: dict[str, Player] = {}
        self._stale: dict[Player, None] = {}
        self._speech: list[SpokenEvent] = []
        self._is_occupied, self._has_mail, self._has_stale = asyncio.Event(), asyncio.Event(), asyncio.Event()
        for character in list(session.bus.audience.viewers):
            session.leave(character)
        for character in list(session.bus.audience.waiting):
            session.heard(character)

    @property
    def players(self) -> list[Player]:
        return list(self._by_name.values())

    @property
    def is_behind(self) -> bool:
        return len(self._stale) > _MOST_STALE

    def called(self, name: str) -> Player | None:
        return self._by_name.get(key_of(name))

    def holding(self, token: str) -> Player | None:
        return self._by_token.get(token)

    def character(self, player: Player) -> Character:
        found = self.session.world.entity(player.uid)
        assert isinstance(found, Character)
        return found

    async def run(self) -> None:
        await asyncio.gather(self._keep_time(), self._deliver(), self._refresh())

    def enter(self, account: Account, link: Link) -> Player:
        """After a password. Whoever else has the account's character loses it."""
        is_back = (player := self.called(account.name)) is not None
        if player is None:
            character = self.session.join(account.name)
            player = Player(account.name, character.uid, SeatView(self.session, character))
            self._by_name[key_of(account.name)] = self._by_uid[player.uid] = player
        else:
            player.view = SeatView(self.session, self.character(player))
        self._set_role(player, account.role)
        self.renew_token(player)
        self.attach(player, link, is_back=is_back)
        if is_back:
            self.play(player, "look")
        return player

    def renew_token(self, player: Player) -> None:
        self._by_token.pop(player.token, None)
        player.token = token_urlsafe()
        self._by_token[player.token] = player

    def attach(self, player: Player, link: Link, *, is_back: bool = False) -> None:
        if (old := player.link) is not None:
            old.close("elsewhere", "This character is being played from somewhere else.")
        player.link, player.takes_secret, player.busy_until = link, None, None
        link.welcome(player)
        self._empty_outbox(player, "You take up where you were." * is_back)
        link.refresh(player)
        self._show_progress(player)
        self._is_occupied.set()
        self._has_mail.set()

    def detach(self, player: Player, link: Link) -> None:
        """The line has dropped. The character stays a while."""
        if player.link is link:
            player.link, player.dropped_at = None, monotonic()

    def send_away(self, player: Player, why: Parting, text: str) -> None:
        if (link := player.link) is not None:
            player.link = None
            link.close(why, text)
        if self._by_uid.pop(player.uid, None) is not None:
            del self._by_name[key_of(player.name)], self._by_token[player.token]
            self._stale.pop(player, None)
            self._set_role(player, "player")
            character = self.character(player)
            self.session.leave(character)
            self.session.heard(character)
            self._has_mail.set()

    def play(self, player: Player, line: str) -> None:
        session = self.session
        if not self._is_saving():
            player.tell(_PAUSED, line)
            return
        self._empty_outbox(player)
        turn = session.send(line, self.character(player))
        self._note(turn)
        if session.keeper.trouble is not None:
            log.error("The world could not be saved: %s", session.keeper.trouble)
            player.tell(_PAUSED, line)
            # The last line is the keeper's notice, which is for whoever owns the disk.
            player.backlog.append(styled(turn).rpartition("\n")[0])
        elif player.link is not None:
            player.link.answer(player, turn, line)
            if self.is_behind:
                self._stale[player] = None
            else:
                self._stale.pop(player, None)
        if session.bus.quitting:
            self.send_away(player, "ended", "")
        else:
            self._show_progress(player)

    def announce(self, text: str) -> None:
        for player in self.players:
            player.tell(text)

    def reload(self) -> None:
        """Raises `PackError` or `SaveError`, and then nothing has changed."""
        busy = [self._by_uid[one.uid] for one in self.session.pace.tasks]
        self.session.reload()
        for player in busy:
            player.tell("The world has been reloaded, so you break off what you were doing.")
            self._show_progress(player)
        self._stale |= dict.fromkeys(self.players)
        self._has_stale.set()

    async def tick(self) -> None:
        if not self._is_saving():
            return
        for turn in self.session.tick_in_steps():
            self._note(turn)
            await asyncio.sleep(0)
        unusual, now = self.accounts.unusual(), monotonic()
        for player in self.players:
            account = unusual.get(player.name)
            self._set_role(player, account.role if account else "player")
            has_gone = player.link is None and now - player.dropped_at > self.limits.linger_seconds
            if account and account.is_banned:
                self.send_away(player, "refused", "You are banned from this world.")
            elif has_gone and foe_of(self.character(player)) is None:
                self.send_away(player, "ended", "")
            elif player.busy_until is not None:
                self._empty_outbox(player)
                self._show_progress(player, again=True)

    def _set_role(self, player: Player, role: str) -> None:
        if role != player.role:
            player.role = role
            self.session.make_author(self.character(player), role == "builder")

    def _is_saving(self) -> bool:
        if self.session.keeper.trouble is not None:
            self.session.bus.begin()
            self.session.commit()
            self._has_mail.set()
        return self.session.keeper.trouble is None

    def _note(self, turn: Turn) -> None:
        self._speech += [event for event in turn.events if isinstance(event, SpokenEvent)]
        self._has_mail.set()

    def _show_progress(self, player: Player, *, again: bool = False) -> None:
        task = self.session.task_of(self.character(player))
        due = None if task is None else task.due
        if (again or due != player.busy_until) and player.link is not None:
            player.link.progress(player, 0 if due is None else due - self.session.world.now)
        player.busy_until = due

    def _empty_outbox(self, player: Player, first: str = "") -> None:
        if self.session.keeper.trouble is not None:
            return
        held = [player.backlog.popleft() for _ in range(len(player.backlog))] if player.link is not None else []
        if text := "\n".join(filter(None, (first, *held, self.session.heard(self.character(player))))):
            player.tell(text)
            self._stale[player] = None
            self._has_stale.set()

    async def _keep_time(self) -> None:
        """An empty world has no timer running. One that falls behind slows down, and does not rush to catch up."""
        while await self._is_occupied.wait():
            due = monotonic()
            while self._by_uid:
                due = max(due + self.seconds_a_minute, monotonic())
                await asyncio.sleep(due - monotonic())
                try:
                    await self.tick()
                except Exception:
                    log.exception("A tick failed.")
            self._is_occupied.clear()

    async def _deliver(self) -> None:
        while await self._has_mail.wait():
            self._has_mail.clear()
            start = thread_time()
            if self.session.keeper.trouble is None:
                for character in list(self.session.bus.audience.waiting):
                    if (player := self._by_uid.get(character.uid)) is not None:
                        self._empty_outbox(player)
                self._pass_on_speech()
            await asyncio.sleep(_REST * (thread_time() - start))

    def _pass_on_speech(self) -> None:
        speeches, self._speech = self._speech, []
        for speech in speeches:
            for hearer in speech.hearers:
                if (player := self._by_uid.get(hearer.uid)) is not None and player.link is not None:
                    player.link.hear(speech)

    async def _refresh(self) -> None:
        while await self._has_stale.wait():
            self._has_stale.clear()
            while self._stale:
                start, player = thread_time(), next(iter(self._stale))
                del self._stale[player]
                if player.link is not None:
                    player.link.refresh(player)
                await asyncio.sleep(_REST * (thread_time() - start))
