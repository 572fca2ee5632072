import pytest

from questbus import Item, PlotOwner
from questbus.engine.systems.land.costs import UPKEEP, Rent
from questbus.engine.world.traits import GOLD
from questbus.events.land.build import BuildEvent
from questbus.events.land.claim import ClaimEvent
from questbus.events.land.reclaim import ReclaimEvent
from questbus.events.land.release import ReleaseEvent
from questbus.events.land.transfer import TransferEvent
from questbus.events.land.upkeep import UpkeepEvent
from questbus.events.places.wait import WaitEvent


@pytest.fixture
def tenant(stage, lot, hero):
    lot[UPKEEP] = Rent(30, every=100, grace=60)
    stage.post(ClaimEvent(hero))
    return hero


def test_a_free_plot_sets_no_timer(stage, owner):
    assert stage.world.timers.first(10**9) is None


def test_upkeep_is_paid_as_it_falls_due_and_notice_ends_a_wait(stage, lot, tenant):
    assert stage.post(WaitEvent(tenant, 1000)).text.split("\n") == [
        "You pay 30 gold in upkeep for Lot.",
        "The upkeep of 30 gold for Lot is overdue. The plot lapses in 1 hour unless it is paid.",
        "You stop waiting after 3 hours and 19 minutes.",
    ]
    assert stage.post(UpkeepEvent(tenant)).refusal == "upkeep_can_be_paid"
    tenant.gold = 30
    assert stage.post(UpkeepEvent(tenant)).ok
    stage.post(WaitEvent(tenant, 90))
    assert (lot.owner.is_owned, tenant.gold) == (True, 0)


def test_a_guild_pays_before_its_leader(stage, tenant, watch):
    watch[GOLD] = 30
    stage.post(TransferEvent(tenant, watch))
    stage.post(WaitEvent(tenant, 100))
    assert (watch[GOLD], tenant.gold) == (0, 50)


def test_a_released_plot_costs_nothing(stage, tenant):
    stage.post(ReleaseEvent(tenant))
    stage.post(WaitEvent(tenant, 1000))
    assert tenant.gold == 50


def test_what_stood_on_a_lapsed_plot_is_kept_for_its_owner(stage, lot, tenant, stranger):
    design = stage.add(Item(name="hut", tags=("buildable", "fixed", "container")))
    stage.post(BuildEvent(tenant, design))
    hut = stranger.parent = lot.contents[-1]
    rope = stage.add(Item(name="rope"), hut)
    stage.post(WaitEvent(tenant, 1000))
    assert "the plot has lapsed" in stage.post(WaitEvent(tenant, 60)).text
    assert (lot.owner, lot.contents) == (PlotOwner.NONE, (tenant, stranger, design))
    assert stage.post(ReclaimEvent(stranger)).refusal == "something_is_kept"
    stage.post(ReclaimEvent(tenant))
    assert rope.parent is tenant
    assert stage.post(ReclaimEvent(tenant)).refusal == "there_is_somewhere_to_put_it"
    stage.post(ClaimEvent(tenant))
    assert stage.post(ReclaimEvent(tenant)).text == "You reclaim a hut."
    assert hut.parent is lot
