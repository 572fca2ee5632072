from questbus import Game
from questbus.engine.parsing.nouns import Nouns


def test_each_holder_in_a_line_does_not_double_the_work(monkeypatch):
    game, asked, one = Game({"locations": {"Cell": {"contains": "lamp"}}}), [], Nouns._one
    monkeypatch.setattr(Nouns, "_one", lambda *given, **named: asked.append(1) or one(*given, **named))
    counts = []
    for holders in (6, 12):
        asked.clear()
        assert not game.send("put " + "lamp in " * holders + "lamp").ok
        counts.append(len(asked))
    assert counts[1] < 16 * counts[0]
