import pytest

from questbus import Item, ItemType
from questbus.engine.bus import Action
from questbus.engine.systems.land.rights import RIGHTS, may
from questbus.engine.world import Entity, Exit, Location
from questbus.engine.world.location import DAMAGED
from questbus.events.gear.equip import EquipEvent
from questbus.events.guilds.leave import LeaveEvent
from questbus.events.items.drop import DropEvent
from questbus.events.items.eat import EatEvent
from questbus.events.items.open import OpenEvent
from questbus.events.items.put import PutEvent
from questbus.events.items.take import TakeEvent
from questbus.events.land.bar import BarEvent
from questbus.events.land.build import BuildEvent
from questbus.events.land.claim import ClaimEvent
from questbus.events.land.demolish import DemolishEvent
from questbus.events.land.permit import PermitEvent
from questbus.events.land.unbar import UnbarEvent
from questbus.events.places.go import GoEvent

NEEDS = {
    "take": {"take"},
    "take nested": {"take"},
    "eat": {"take"},
    "equip": {"take"},
    "open": {"take", "place"},
    "drop": {"place"},
    "put": {"place"},
    "build": {"build"},
    "demolish": {"build"},
}


def deed(stage, actor, verb):
    chest = stage.add(Item(name="chest", tags=("container", "openable", "buildable")))
    pouch = stage.add(Item(name="pouch", tags=("container", "openable")), chest)
    bun = stage.add(Item(name="bun", tags=("edible",)), pouch)
    cap = stage.add(Item(name="cap", type=ItemType.HELMET))
    box = stage.add(Item(name="box", tags=("container", "openable", "closed")), chest)
    stick = stage.add(Item(name="stick"), actor)
    return {
        "take": TakeEvent(actor, cap),
        "take nested": TakeEvent(actor, bun),
        "eat": EatEvent(actor, bun),
        "equip": EquipEvent(actor, cap),
        "open": OpenEvent(actor, box),
        "drop": DropEvent(actor, stick),
        "put": PutEvent(actor, stick, pouch),
        "build": BuildEvent(actor, chest),
        "demolish": DemolishEvent(actor, chest),
    }[verb]


@pytest.mark.parametrize("verb", NEEDS)
@pytest.mark.parametrize("right", RIGHTS)
def test_a_stranger_does_only_what_is_permitted(stage, owner, stranger, right, verb):
    assert stage.post(deed(stage, stranger, verb)).refusal == "plot_allows_it"
    stage.post(PermitEvent(owner, stranger, right))
    assert stage.post(deed(stage, stranger, verb)).refusal == (None if right in NEEDS[verb] else "plot_allows_it")


@pytest.mark.parametrize("verb", NEEDS)
def test_members_use_a_guilds_plot_until_they_leave(stage, hero, member, verb):
    stage.post(ClaimEvent(hero, for_guild=True))
    assert stage.post(deed(stage, member, verb)).ok
    stage.post(LeaveEvent(member))
    assert stage.post(deed(stage, member, verb)).refusal == "plot_allows_it"


@pytest.mark.parametrize("verb", NEEDS)
def test_an_unowned_plot_restricts_only_building(stage, stranger, verb):
    assert stage.post(deed(stage, stranger, verb)).ok == (NEEDS[verb] != {"build"})


@pytest.mark.parametrize("verb", NEEDS)
def test_not_even_the_owner_changes_a_damaged_plot(stage, lot, owner, verb):
    assert stage.post(deed(stage, owner, verb)).ok
    lot[DAMAGED] = True
    assert "is damaged" in stage.post(deed(stage, owner, verb)).text


def test_what_one_carries_is_ones_own_business(stage, owner, stranger):
    bag = stage.add(Item(name="bag", tags=("container", "openable", "closed")), stranger)
    bun = stage.add(Item(name="bun", tags=("edible",)), bag)
    for event in (OpenEvent(stranger, bag), TakeEvent(stranger, bun), PutEvent(stranger, bun, bag)):
        assert stage.post(event).ok


def test_a_room_within_a_plot_is_part_of_it(stage, lot, owner, stranger):
    stranger.parent = cellar = stage.add(Location("Cellar"), stage.add(Location("House"), lot))
    jar = stage.add(Item(name="jar"), cellar)
    turn = stage.post(TakeEvent(stranger, jar))
    assert turn.text == "Lot belongs to Brakka, and you have no permit to take or alter things there."
    assert may(owner, "take", jar)


def test_a_verb_that_knows_nothing_of_land_is_guarded(stage, owner, stranger):
    class PaintEvent(Action, frozen=True):
        item: Entity

    assert stage.post(PaintEvent(stranger, stage.add(Item(name="fence")))).refusal == "plot_allows_it"


@pytest.fixture
def gate(stage, lot, stranger):
    stranger.parent = road = stage.add(Location("Road"))
    gate = stage.add(Item(name="gate", tags=("openable", "closed")), road)
    road.exits, lot.exits = {"north": Exit(lot, gate)}, {"south": Exit(road, gate)}
    return gate


def test_a_gate_on_the_far_side_is_the_plots_but_opens_for_a_walker(stage, owner, stranger, gate):
    assert not may(stranger, "take", gate)
    assert stage.post(GoEvent(stranger, "north")).ok


def test_a_bar_keeps_strangers_out_but_never_in(stage, owner, stranger, gate):
    stage.post(GoEvent(stranger, "north"))
    assert stage.post(BarEvent(owner)).text == "You bar entry to Lot."
    gate.tag("closed")
    assert stage.post(GoEvent(stranger, "south")).ok
    assert stage.post(GoEvent(stranger, "north")).text == "Lot is barred, and you have no permit to enter."
    assert stage.post(UnbarEvent(owner)).ok
    assert stage.post(GoEvent(stranger, "north")).ok


def test_a_permit_passes_the_bar(stage, owner, stranger, gate):
    stage.post(BarEvent(owner))
    stage.post(PermitEvent(owner, stranger, "enter"))
    assert stage.post(GoEvent(stranger, "north")).ok
