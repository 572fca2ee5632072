from questbus import Character
from questbus.engine.world.world import OUTCOME
from questbus.events.combat.health import HurtEvent


def test_only_the_present_players_death_ends_the_game(stage, connect):
    connect(combat="health", story="ending")
    hero, other = stage.add(Character(name="Zul")), stage.add(Character(name="Bo"))
    assert "Bo dies" in stage.post(HurtEvent(other, 9999)).text
    assert stage.world[OUTCOME] is None
    stage.post(HurtEvent(hero, 9999))
    assert stage.world[OUTCOME] == "lost"
