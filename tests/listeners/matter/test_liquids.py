from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from questbus.engine.systems.matter.flow import ACTS_AS, FADES, MIXES, puddle_in
from questbus.engine.systems.matter.liquids import GAS, mixture_of, sample, volume_of
from questbus.events.items.open import OpenEvent
from questbus.events.liquids.amounts import DrainedEvent, SpillEvent, WelledEvent
from questbus.events.liquids.dip import DipEvent
from questbus.events.liquids.drink import DrinkEvent
from questbus.events.liquids.fill import FillEvent
from questbus.events.liquids.pour import MixEvent, PourEvent
from questbus.events.matter.burn import BurnEvent
from questbus.events.matter.work import BreakEvent

WEEK = 7 * 24 * 60


def test_pouring_stops_at_the_brim(lab):
    pail, cup = lab.vessel("pail", 10, lab.water, 10), lab.vessel("cup", 0.25)
    assert lab.post(PourEvent(lab.hero, pail, cup)).text == "You pour 250 ml of water from the pail into the cup."
    assert (volume_of(pail), volume_of(cup)) == (9750, 250)
    assert lab.post(PourEvent(lab.hero, pail, cup)).refusal == "receiver_has_room"


def test_each_refusal_names_its_cause(lab):
    hero, sieve = lab.hero, lab.thing("sieve")
    pail, cup = lab.vessel("pail", 10, lab.water, 10), lab.vessel("cup", 1)
    attempts = {
        "things_differ": PourEvent(hero, pail, pail),
        "source_has_liquid": DrinkEvent(hero, cup),
        "vessel_is_watertight": FillEvent(hero, sieve, pail),
        "amount_is_positive": PourEvent(hero, pail, cup, 0),
        "target_has_liquid": MixEvent(hero, pail, cup),
        "liquid_is_not_frozen": DrinkEvent(hero, lab.vessel("pond", 9, lab.water, 9, "frozen")),
        "vessel_can_be_tipped": PourEvent(hero, lab.vessel("trough", 9, lab.water, 9, "fixed")),
    }
    assert [lab.post(attempt).refusal for attempt in attempts.values()] == list(attempts)


def test_liquids_that_mix_do_so_in_equal_parts(lab):
    mud = lab.define("liquids", "mud", {})
    slip = lab.define("liquids", "slip", {MIXES: {lab.water: mud}})
    jug = lab.vessel("jug", 10, lab.water, 3)
    lab.post(MixEvent(lab.hero, lab.vessel("cup", 1, slip, 1), jug))
    assert mixture_of(jug) == {mud: 2000, lab.water: 2000}


def test_a_shut_door_holds_back_flood_and_gas_until_it_is_opened(lab):
    lab.join(door := lab.thing("door", "fixed closed openable"))
    lab.post(SpillEvent(lab.water, lab.here, 40))
    lab.post(SpillEvent(lab.smoke, lab.here, 900))
    lab.wait(3)
    assert puddle_in(lab.yard) is None and not lab.yard[GAS]
    lab.post(OpenEvent(lab.hero, door))
    assert volume_of(puddle_in(lab.yard)) == 20_000 and lab.yard[GAS]


def test_a_fog_that_never_fades_costs_nothing_where_nobody_is(lab):
    lab.join(lab.thing("door", "fixed closed"))
    fog = lab.define("gases", "fog", {FADES: 0, ACTS_AS: ("water",)})
    lab.thing("cloak", parent=lab.yard)
    lab.post(SpillEvent(fog, lab.yard, 200))
    assert len(lab.wait(WEEK).events) < 20
    assert mixture_of(lab.yard) == {fog: 200_000}


@given(st.lists(st.integers(0, 10**6), max_size=5), st.integers(0, 10**7))
def test_a_sample_is_exact_and_never_more_than_there_is(amounts, wanted):
    taken = sample(dict(enumerate(amounts)), wanted)
    assert sum(taken.values()) == min(wanted, sum(amounts))
    assert all(part <= amounts[fluid] for fluid, part in taken.items())


@pytest.fixture
def cellar(lab):
    lab.oil.definition.values[MIXES.key] = {lab.water: lab.define("liquids", "slime", {})}
    lab.vessel("cask", 40, lab.water, 33.333, "breakable flammable")
    lab.vessel("jar", 7, lab.oil, 6.001, "breakable")
    lab.vessel("cup", 0.3)
    lab.vessel("well", 5, lab.water, 5, "fixed endless")
    lab.thing("rag", "flammable")
    return lab.world.snapshot()


def fluids(world):
    return sum((Counter(mixture_of(one)) for one in world.entities.values() if one.exists), Counter())


_DEEDS = st.tuples(st.integers(0, 6), st.integers(0, 9), st.integers(0, 9), st.none() | st.floats(0.001, 50))


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(deeds=st.lists(_DEEDS, max_size=15))
def test_amounts_are_conserved_and_everything_settles(lab, cellar, deeds):
    lab.world.become(cellar)
    hero, expected = lab.hero, fluids(lab.world)

    def account_for(turn):
        for event in turn.events:
            if isinstance(event, WelledEvent | DrainedEvent):
                expected[event.fluid] += event.millilitres * (1 if isinstance(event, WelledEvent) else -1)
        assert fluids(lab.world) == expected

    for verb, first, second, litres in deeds:
        things = [thing for thing in lab.here.contents if thing is not hero]
        one, other = things[first % len(things)], things[second % len(things)]
        attempts = (
            PourEvent(hero, one, other, litres),
            PourEvent(hero, one, None, litres),
            FillEvent(hero, one, other),
            DipEvent(hero, one, other),
            DrinkEvent(hero, one),
            BurnEvent(hero, one),
            BreakEvent(hero, one),
        )
        account_for(lab.post(attempts[verb]))
    account_for(lab.wait(WEEK))
    assert lab.is_at_rest
