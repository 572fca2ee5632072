import pytest

from questbus import HousingMode, PlotOwner
from questbus.engine.systems.land.costs import PRICE
from questbus.engine.systems.land.rights import BARRED, PERMITS
from questbus.engine.world import Location
from questbus.engine.world.location import DAMAGED, HOUSING, PLOT
from questbus.events.guilds.leave import LeaveEvent
from questbus.events.land.bar import BarEvent
from questbus.events.land.claim import ClaimEvent
from questbus.events.land.permit import PermitEvent
from questbus.events.land.plot import PlotEvent
from questbus.events.land.release import ReleaseEvent
from questbus.events.land.revoke import RevokeEvent
from questbus.events.land.transfer import TransferEvent


def test_a_plot_is_claimed_once_and_released(stage, lot, hero, stranger):
    assert stage.post(ClaimEvent(hero)).text == "You claim Lot."
    assert lot.owner == PlotOwner.for_character(hero.id)
    assert stage.post(ClaimEvent(stranger)).refusal == "plot_is_unowned"
    assert stage.post(ReleaseEvent(hero)).text == "You release Lot."
    assert lot.owner == PlotOwner.NONE
    assert stage.post(ReleaseEvent(hero)).text == "Nobody owns Lot."


def test_only_a_plot_can_be_claimed(stage, lot, hero):
    lot[PLOT] = False
    assert stage.post(ClaimEvent(hero)).refusal == "actor_is_on_a_plot"


def test_only_the_leader_claims_for_a_guild(stage, lot, hero, member, stranger, watch):
    assert stage.post(ClaimEvent(stranger, for_guild=True)).refusal == "actor_has_a_guild"
    assert stage.post(ClaimEvent(member, for_guild=True)).refusal == "actor_leads_the_guild"
    assert stage.post(ClaimEvent(hero, for_guild=True)).text == "You claim Lot for Night Watch."
    assert lot.owner == PlotOwner.for_guild(watch.id)


@pytest.mark.parametrize("for_guild", [False, True])
@pytest.mark.parametrize("mode", HousingMode)
def test_the_mode_decides_who_may_claim(stage, hero, mode, for_guild):
    stage.world[HOUSING] = mode
    allowed = mode in (HousingMode.BOTH, HousingMode.GUILD if for_guild else HousingMode.PLAYER)
    assert stage.post(ClaimEvent(hero, for_guild)).refusal == (None if allowed else "housing_mode_allows_it")


def test_the_price_is_paid_in_full_or_not_at_all(stage, lot, hero):
    lot[PRICE] = 51
    assert stage.post(ClaimEvent(hero)).text == "Lot costs 51 gold, and you have 50."
    lot[PRICE] = 50
    assert stage.post(ClaimEvent(hero)).text == "You claim Lot, at a price of 50 gold."
    assert hero.gold == 0


def test_a_transfer_asks_the_mode_again_but_a_release_never_does(stage, lot, owner, watch, stranger):
    stage.world[HOUSING] = HousingMode.NEITHER
    for recipient in (watch, stranger):
        assert stage.post(TransferEvent(owner, recipient)).refusal == "housing_mode_allows_it"
    assert stage.post(ReleaseEvent(owner)).ok


def test_a_transfer_reaches_the_absent_and_clears_permits(stage, lot, owner, member, stranger):
    stranger.parent = stage.add(Location("Far"))
    stage.post(PermitEvent(owner, member, "take"))
    stage.post(BarEvent(owner))
    assert stage.post(TransferEvent(owner, stranger)).text_for(stranger) == "Brakka transfers Lot to you."
    assert (lot.owner, lot[PERMITS], lot[BARRED]) == (PlotOwner.for_character(stranger.id), {}, False)


def test_only_the_leader_speaks_for_a_guilds_plot(stage, hero, member, stranger):
    stage.post(ClaimEvent(hero, for_guild=True))
    for actor, words in ((member, "Only the leader of Night Watch can do that."), (stranger, "You do not own Lot.")):
        deeds = ReleaseEvent(actor), TransferEvent(actor, actor), BarEvent(actor), PermitEvent(actor, stranger, "take")
        assert {stage.post(deed).text for deed in deeds} == {words}
    assert stage.post(TransferEvent(hero, member)).ok


def test_the_last_member_to_leave_releases_every_plot(stage, lot, hero, member, watch):
    stage.post(ClaimEvent(hero, for_guild=True))
    far = stage.add(Location("Far"), values={PLOT: True, Location.owner: lot.owner})
    stage.post(LeaveEvent(hero))
    assert lot.owner == PlotOwner.for_guild(watch.id)
    assert "Night Watch has no members left, so Far is released." in stage.post(LeaveEvent(member)).text
    assert lot.owner == far.owner == PlotOwner.NONE


def test_permits_are_given_shown_and_revoked_one_by_one_or_together(stage, lot, owner, stranger):
    assert stage.post(PermitEvent(owner, stranger, "fly")).refusal == "right_is_known"
    assert stage.post(PermitEvent(owner, owner, "take")).refusal == "guest_needs_a_permit"
    assert stage.post(PermitEvent(owner, stranger, "all")).ok
    assert stage.post(PermitEvent(owner, stranger, "take")).refusal == "permit_is_new"
    assert stage.post(RevokeEvent(owner, stranger, "take")).text == "You revoke Zul's permit to take at Lot."
    assert stage.post(PlotEvent(owner)).text == "Lot belongs to you.\nZul may enter, place and build."
    assert stage.post(RevokeEvent(owner, stranger)).ok
    assert stage.post(RevokeEvent(owner, stranger)).refusal == "guest_has_the_permit"


def test_a_damaged_plot_cannot_change_hands(stage, lot, owner, stranger):
    lot[DAMAGED] = True
    for deed in (ClaimEvent(stranger), ReleaseEvent(owner), TransferEvent(owner, stranger), BarEvent(owner)):
        assert stage.post(deed).refusal == "plot_is_undamaged"


def test_a_plot_within_anothers_cannot_be_claimed_from_under_them(stage, lot, owner, stranger):
    stranger.parent = stage.add(Location("Corner"), lot, {PLOT: True})
    assert stage.post(ClaimEvent(stranger)).refusal == "land_around_is_open"
    stage.post(PermitEvent(owner, stranger, "build"))
    assert stage.post(ClaimEvent(stranger)).ok
