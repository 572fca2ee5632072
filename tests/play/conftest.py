import pytest

from questbus import Game


@pytest.fixture(scope="module")
def played(request):
    """Plays lines in the module's `PACK`, from its start each time, and gives the last turn."""
    game = Game(request.module.PACK)
    session = game._session
    start = session.world.snapshot()

    def played(lines):
        session.world.become(start)
        session.seat(game.player).parser.__init__(session.grammar, game.player)
        return [game.send(line) for line in lines.split(" | ")][-1]

    return played
