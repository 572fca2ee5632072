from concurrent.futures import ThreadPoolExecutor

import blinker
import pytest

from questbus import Game
from questbus.engine.bus import Event, Listener, Outcome, react
from questbus.events.items.take import TakeEvent, TakenEvent

PACK = {"locations": {"Cell": {"contains": ["cup", "anvil"]}}, "things": {"anvil": {"fixed": True}}}


def listen(game, kind):
    heard = []
    game.signal(kind).connect(heard.append, weak=False)
    return heard


def test_a_signal_is_blinkers_and_belongs_to_one_game():
    game, other = Game(PACK), Game(PACK)
    heard = listen(game, TakenEvent)
    assert isinstance(game.signal(TakenEvent), blinker.Signal)
    other.send("take cup")
    assert heard == []
    game.send("take cup")
    assert [event.item.name for event in heard] == ["cup"]


def test_a_base_class_hears_its_subclasses_but_no_refusal():
    game = Game(PACK)
    everything, outcomes = listen(game, Event), listen(game, Outcome)
    game.send("take anvil")
    assert everything == []
    game.send("take cup")
    assert TakeEvent in map(type, everything)
    assert TakenEvent in map(type, outcomes) and TakeEvent not in map(type, outcomes)


def test_muting_and_disconnecting_take_effect_at_once():
    game, heard = Game(PACK), []
    receiver = game.signal(TakenEvent).connect(lambda event: heard.append(event), weak=False)
    with game.signal(TakenEvent).muted():
        game.send("take cup. drop cup")
    game.signal(TakenEvent).disconnect(receiver)
    game.send("take cup")
    assert heard == []


@pytest.mark.rolls_back
def test_nothing_is_heard_of_a_turn_that_is_rolled_back():
    class Faulty(Listener):
        @react
        def fail(self, event: TakenEvent):
            raise RuntimeError

    game = Game(PACK)
    game.send("take cup. drop cup")
    heard, faulty = listen(game, Event), Faulty(game._session.bus)
    assert (game.send("take cup").ok, heard) == (False, [])
    faulty.disconnect()
    assert game.send("take cup").ok


@pytest.mark.rolls_back
def test_a_receiver_may_raise_or_play():
    game = Game(PACK)
    game.signal(TakenEvent).connect(lambda event: 1 / 0, weak=False)
    game.signal(TakenEvent).connect(lambda event: game.send("drop cup"), weak=False)
    assert game.send("take cup").text == "You take the cup."
    assert game.player.inventory == ()


def test_threads_share_a_saved_game(tmp_path):
    with Game(PACK, save=tmp_path / "game.save") as game:

        def play(_):
            for _ in range(25):
                game.send("wait 1 minute")
                game.complete("take c")
                game.player.tag("busy")

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(play, range(4)))
        state = game.state()
    with Game(PACK, save=tmp_path / "game.save") as game:
        assert (game.player.world.now, game.state()) == (100, state)
