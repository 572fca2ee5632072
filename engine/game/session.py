"""The running parts of a game, and the transaction around each turn. Front ends and tools work with this."""

import logging
import os
from collections.abc import Callable, Sequence

from ..bus import BeganEvent, Bus, Event, LoadedEvent, Message
from ..bus.events import event_name
from ..discovery.catalogue import discover
from ..discovery.pack_commands import build_grammar
from ..packs.finding import PackSpec
from ..packs.loading import load
from ..seat import Reply, Seat
from ..world import Character
from ..world.chance import SEED
from ..world.history import History
from ..world.words import key_of, quote, suggest
from ..world.world import PLAYER
from .turn import Turn

log = logging.getLogger("questbus")


class Session:
    rolled_back = Message("Something went wrong inside the game, so that turn was taken back")

    def __init__(self, packs: Sequence[PackSpec], *, seed: int = 0, author: bool = False) -> None:
        """Loads the packs, or raises `PackError`. Nothing happens in the world until `begin`."""
        catalogue = discover()
        self.loaded = load(packs, catalogue.vocabulary())
        self.world = self.loaded.world
        self.world.root.definition.values[SEED.key] = seed
        self.grammar = build_grammar(self.loaded, (one for one in catalogue.commands if author or not one.for_authors))
        self.bus, self.history = Bus(self.world), History(self.world)
        self.bus.services[History] = self.history
        for listener in catalogue.listeners:
            listener(self.bus)
        self._seats: dict[Character, Seat] = {}

    def begin(self, player: str | Character | None = None, save: str | os.PathLike[str] | None = None) -> Turn:
        """Start a new game. What its opening does cannot be undone."""
        character = self.character(player)

        def open_game(seat: Seat) -> Reply:
            self.world[PLAYER] = character
            reply = seat.perform([LoadedEvent(), BeganEvent(character)])
            self.world.sweep()
            self.history.clear()
            return reply

        return self.turn(character, open_game)

    @property
    def player(self) -> Character:
        player = self.world[PLAYER]
        assert player is not None
        return player

    def character(self, who: str | Character | None) -> Character:
        """By name in any letter case; the present player for None. Raises `ValueError` if there is no such one."""
        if not isinstance(who, str):
            return who or self.player
        everyone, key = sorted(self.world.characters.values(), key=lambda one: one.serial), key_of(who)
        found = [one for one in everyone if one.definition.key == key] or [
            one for one in everyone if key_of(one.name) == key
        ]
        if not found:
            raise ValueError(f"No character is called {quote(who)}.{suggest(who, (one.name for one in everyone))}")
        return found[0]

    def seat(self, character: Character) -> Seat:
        if character not in self._seats:
            self._seats[character] = Seat(self.bus, self.history, self.grammar, character)
            self.bus.viewers.append(character)
        return self._seats[character]

    def send(self, line: str, player: str | Character | None = None) -> Turn:
        return self.turn(self.character(player), lambda seat: seat.play(line))

    def post(self, event: Event) -> Turn:
        def perform(seat: Seat) -> Reply:
            self.history.label = event_name(type(event)).replace("_", " ")
            return seat.perform([event])

        actor = getattr(event, "actor", None)
        return self.turn(actor if isinstance(actor, Character) else self.player, perform)

    def turn(self, character: Character, play: Callable[[Seat], Reply]) -> Turn:
        """Run `play` as one transaction and one step of undo."""
        bus, history, seat = self.bus, self.history, self.seat(character)
        if self.world.journal:
            history.label = "a change made by a program"
            self.commit()
        bus.begin(character)
        done, undone = history.done, history.undone
        try:
            reply = play(seat)
        except BaseException as error:
            history.roll_back(done, undone)
            if not isinstance(error, Exception):
                raise
            log.exception("A turn was rolled back.")
            bus.begin(character)
            bus.errors.append(error)
            bus.tell(character, self.rolled_back())
            seat.parser.question, reply = None, Reply(ok=False)
        self.commit()
        return Turn.of(bus, *reply)

    def commit(self) -> None:
        self.history.end_turn()

    def close(self) -> None:
        self.commit()
