import pytest

from questbus.engine.game.session import Session
from questbus.engine.planning.aims import Aim
from questbus.engine.planning.authored import Authored
from questbus.engine.planning.forward.progress import Progress
from questbus.engine.planning.forward.relevance import Relevance
from questbus.engine.planning.timeline import Timeline


@pytest.mark.parametrize(("torches", "is_rash"), [(1, True), (2, False)])
def test_to_break_up_the_last_light_is_rash(torches, is_rash):
    session = Session([{"locations": {"Cave": {"dark": True, "contains": [{"torch": torches}, "axe"]}}}])
    session.begin()
    assert session.send("take all").ok
    relevance = Relevance(Authored(session.loaded), Aim(session.player), [])
    progress = Progress(session.player, relevance)
    assert Timeline(session.bus, session.seat(session.player)).play("break torch")
    assert progress.is_rash(progress.facts(session.world.journal)) == is_rash
