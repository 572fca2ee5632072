import pytest

from questbus import PlotOwner
from questbus.engine.bus import DestroyedEvent
from questbus.engine.systems.land.rights import PERMITS
from questbus.engine.systems.matter.elements import CONDUCTED_BY, PROOF
from questbus.engine.systems.matter.fire import BURNS_FOR, FANNED
from questbus.engine.systems.matter.flow import puddle_in
from questbus.engine.systems.matter.liquids import CAPACITY, GAS, volume_of
from questbus.engine.systems.matter.properties import HARDNESS, SIZE, WEIGHT
from questbus.engine.systems.matter.reactions import PIECES, REACTIONS, Reaction
from questbus.engine.world import Character
from questbus.engine.world.location import PLOT
from questbus.engine.world.references import Placement
from questbus.events.items.put import PutEvent
from questbus.events.items.take import TakeEvent
from questbus.events.liquids.flow import FlowedEvent
from questbus.events.liquids.pour import PourEvent
from questbus.events.matter.burn import BurnEvent
from questbus.events.matter.expose import ExposeEvent
from questbus.events.matter.extinguish import ExtinguishEvent
from questbus.events.matter.work import BreakEvent, CutEvent

WEEK = 7 * 24 * 60


def test_fire_takes_what_is_flammable_and_leaves_the_rest(lab):
    table, rug, anvil = lab.thing("table", "flammable"), lab.thing("rug", "flammable"), lab.thing("anvil")
    ward = lab.thing("ward", "flammable", values={PROOF: ("fire",)})
    lab.post(BurnEvent(lab.hero, table))
    gone = [event.thing for event in lab.wait(60).events if isinstance(event, DestroyedEvent)]
    assert (gone, anvil.exists, ward.exists, lab.torch.exists) == ([table, rug], True, True, True)


def test_burning_needs_a_flame(lab):
    table, stick = lab.thing("table", "flammable"), lab.thing("stick")
    assert lab.post(BurnEvent(lab.hero, table, stick)).text == "The stick is not alight."
    lab.post(ExtinguishEvent(lab.hero, lab.torch))
    assert lab.post(BurnEvent(lab.hero, table)).refusal == "there_is_a_flame"


@pytest.mark.parametrize(("lid", "survives"), [("", False), ("closed", True)])
def test_fire_reaches_into_open_containers_only(lab, lid, survives):
    will = lab.thing("will", "flammable", lab.thing("box", f"container {lid}"))
    lab.post(BurnEvent(lab.hero, lab.thing("table", "flammable")))
    lab.wait(60)
    assert will.exists is survives


def test_what_burns_away_leaves_its_contents(lab):
    sack = lab.thing("sack", "container flammable")
    coin = lab.thing("coin", parent=sack)
    lab.post(BurnEvent(lab.hero, sack))
    lab.wait(60)
    assert (sack.exists, coin.parent) == (False, lab.here)


@pytest.mark.parametrize(("door", "crosses"), [("flammable", True), ("", False)])
def test_fire_crosses_by_a_burning_door(lab, door, crosses):
    lab.join(lab.thing("door", f"fixed closed {door}"))
    rick = lab.thing("rick", "flammable", lab.yard)
    lab.post(BurnEvent(lab.hero, lab.thing("table", "flammable")))
    lab.wait(60)
    assert rick.exists is not crosses


def test_water_puts_a_fire_out_until_it_dries(lab):
    table = lab.thing("table", "flammable")
    lab.post(BurnEvent(lab.hero, table))
    lab.post(PourEvent(lab.hero, lab.vessel("pail", 1, lab.water, 1), table))
    lab.post(BurnEvent(lab.hero, table))
    assert table.tags >= {"wet"} and not table.has("burning")
    lab.wait(60)
    lab.post(BurnEvent(lab.hero, table))
    assert table.has("burning")


def test_a_week_costs_no_more_than_the_hour_in_which_all_happens(lab):
    lab.post(BurnEvent(lab.hero, lab.thing("table", "flammable")))
    assert len(lab.wait(WEEK).events) < 200
    assert lab.is_at_rest and not lab.here[GAS] and not lab.yard[GAS]


def test_smoke_that_comes_in_puffs_is_news_once(lab):
    lab.yard.tag("outdoors")
    lab.post(BurnEvent(lab.hero, lab.thing("peat", "flammable", values={BURNS_FOR: 60})))
    assert sum(isinstance(event, FlowedEvent) for event in lab.wait(WEEK).events) == 1


def test_an_element_runs_through_what_conducts_it(lab):
    lab.define("elements", "spark", {REACTIONS: (Reaction(tag=("charged",)),), CONDUCTED_BY: ("metal",)})
    tray, board = lab.thing("tray", "metal supporter"), lab.thing("board", "supporter")
    cup, bowl = lab.thing("cup", parent=tray), lab.thing("bowl", parent=board)
    for holder in (tray, board):
        lab.post(ExposeEvent(holder, "spark"))
    assert (cup.has("charged"), bowl.has("charged")) == (True, False)


@pytest.mark.parametrize(("minutes", "rusts"), [(30, True), (90, False)])
def test_a_slow_reaction_needs_its_cause_to_last(lab, minutes, rusts):
    rust = Reaction(to="water", after=minutes, while_=("wet",), tag=("rusty",))
    nail = lab.thing("nail", values={REACTIONS: (rust,)})
    lab.post(ExposeEvent(nail, "water"))
    lab.wait(WEEK)
    assert nail.has("rusty") is rusts


def test_blows_beyond_its_hardness_break_a_thing_into_smaller_pieces(lab):
    shard = lab.define("things", "shard", {SIZE: 4})
    urn = lab.thing("urn", "breakable", values={SIZE: 9, HARDNESS: 3, PIECES: (Placement(shard, 5),)})
    assert "too hard" in lab.post(BreakEvent(lab.hero, urn)).text
    assert lab.post(CutEvent(lab.hero, urn)).refusal == "tool_has_an_edge"
    lab.thing("hammer", parent=lab.hero, values={HARDNESS: 8})
    assert "holds together" in lab.post(BreakEvent(lab.hero, urn)).text
    lab.post(BreakEvent(lab.hero, urn))
    assert (urn.exists, len(lab.world.find("shard"))) == (False, 2)


def test_weight_and_size_limit_taking_and_putting(lab):
    anvil, pouch = lab.thing("anvil", values={WEIGHT: 90}), lab.thing("pouch", "container", values={CAPACITY: 1})
    assert lab.post(TakeEvent(lab.hero, anvil)).refusal == "item_is_light_enough"
    assert lab.post(PutEvent(lab.hero, lab.thing("loaf", values={SIZE: 2}), pouch)).refusal == "item_fits"


@pytest.fixture(params=[False, True], ids=["stranger", "permitted"])
def is_permitted(request, lab):
    """The yard is another's plot."""
    owner = lab.stage.add(Character(name="Zul"), lab.yard)
    lab.yard[PLOT], lab.yard.owner = True, PlotOwner.for_character(owner.id)
    if request.param:
        lab.yard[PERMITS] = {lab.hero: ("take",)}
    return request.param


def test_fire_and_smoke_from_next_door_ask_the_plot(lab, is_permitted):
    rick, table = lab.thing("rick", "flammable", lab.yard), lab.thing("table", "flammable")
    lab.post(BurnEvent(lab.hero, table))
    table[FANNED] = True
    lab.wait(3)
    assert (rick.has("burning"), bool(lab.yard[GAS])) == (is_permitted, is_permitted)


def test_a_door_onto_a_plot_is_part_of_it(lab, is_permitted):
    lab.join(door := lab.thing("door", "fixed closed flammable"))
    lab.post(BurnEvent(lab.hero, lab.thing("table", "flammable")))
    lab.wait(60)
    assert door.exists is not is_permitted


@pytest.mark.parametrize("how", ["poured", "burnt", "broken"])
def test_a_flood_from_next_door_asks_the_plot(lab, is_permitted, how):
    cask = lab.vessel("cask", 100, lab.water, 100, "breakable flammable" if how != "poured" else "")
    lab.post({"poured": PourEvent, "burnt": BurnEvent, "broken": BreakEvent}[how](lab.hero, cask))
    lab.wait(30)
    assert (puddle_in(lab.yard) is not None) == is_permitted
    assert volume_of(puddle_in(lab.here)) == (50_000 if is_permitted else 100_000)


def test_what_nobody_began_goes_onto_any_plot(lab, is_permitted):
    rick = lab.thing("rick", "flammable", lab.yard)
    lab.post(ExposeEvent(lab.yard, "fire"))
    assert rick.has("burning")
