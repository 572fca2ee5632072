import pytest

from questbus import Character, Item
from questbus.engine.systems.combat.fight import foe_of
from questbus.engine.systems.combat.health import MANA, health, max_health
from questbus.engine.systems.combat.weapons import DAMAGE
from questbus.engine.systems.magic.spells import COOLDOWN, COST, ELEMENT, KNOWN, LEAST_LEVEL, SPELL_DAMAGE
from questbus.engine.systems.matter.elements import PROOF
from questbus.engine.systems.stats.afflictions import AFFLICTIONS, BECOMES, IMMUNE, LASTS, PREVENTS
from questbus.engine.systems.stats.modifiers import MODIFIES, Modifier
from questbus.engine.world import Entity
from questbus.engine.world.traits import NPC
from questbus.events.combat.attack import AttackEvent, StruckEvent
from questbus.events.combat.fight import ProvokeEvent
from questbus.events.magic.afflict import AfflictEvent, CureEvent
from questbus.events.magic.cast import CastEvent, SpellCastEvent
from questbus.events.matter.expose import ExposeEvent
from questbus.events.places.wait import WaitEvent
from questbus.listeners.combat.attack import Attack
from questbus.listeners.combat.capacity import Capacity
from questbus.listeners.combat.fight import Fight
from questbus.listeners.combat.health import Health
from questbus.listeners.magic.afflict import Afflict
from questbus.listeners.magic.cast import Cast
from questbus.listeners.places.wait import Wait


@pytest.fixture
def hero(stage):
    stage.connect(Cast, Afflict, Attack, Capacity, Fight, Health, Wait)
    return stage.add(Character(name="Ysolde", level=1))


@pytest.fixture
def foe(stage, hero):
    return stage.add(Character(name="Grim", level=1), values={NPC: True})


@pytest.fixture
def define(stage):
    def define(section, name, values):
        entity = Entity(name)
        entity.definition.section = section
        return stage.add(entity, values=values)

    return define


@pytest.fixture
def know(hero, define):
    def know(values, who=hero):
        who[KNOWN] = (define("spells", "bolt", values),)
        return who[KNOWN][0]

    return know


def test_power_multiplies_cost_damage_and_element(stage, hero, foe, know):
    turn = stage.post(CastEvent(hero, know({SPELL_DAMAGE: 4, ELEMENT: "fire"}), foe, 3))
    assert (MANA.left(hero), health(foe), foe_of(foe)) == (5, 8, hero)
    assert ExposeEvent(foe, "fire", 3, hero) in turn.events


@pytest.mark.parametrize(
    ("values", "power", "refusal"),
    [
        ({LEAST_LEVEL: 2}, 1, "level_is_high_enough"),
        ({COST: 7}, 3, "actor_has_the_mana"),
        ({}, 4, "power_is_in_range"),
        ({}, 0, "power_is_in_range"),
        ({SPELL_DAMAGE: 1}, 1, "spell_has_a_target"),
    ],
)
def test_a_refused_spell_costs_nothing(stage, hero, know, values, power, refusal):
    assert stage.post(CastEvent(hero, know(values), power=power)).refusal == refusal
    assert MANA.left(hero) == 20


def test_a_power_waits_for_its_cooldown(stage, hero, know):
    cast = CastEvent(hero, know({COST: 0, COOLDOWN: 10}))
    assert [stage.post(cast).refusal for _ in range(2)] == [None, "spell_is_ready"]
    stage.post(WaitEvent(hero, 9))
    assert stage.post(cast).ok


@pytest.mark.parametrize(
    ("values", "left"), [({MODIFIES: {"fire resistance": Modifier(50)}}, 16), ({PROOF: ("fire",)}, 20)]
)
def test_resistance_and_proof(stage, hero, know, values, left):
    imp = stage.add(Character(name="Imp", level=1), values=values)
    stage.post(CastEvent(hero, know({SPELL_DAMAGE: 8, ELEMENT: "fire"}), imp))
    assert health(imp) == left


def test_a_creature_casts_until_its_mana_is_gone(stage, hero, foe, know):
    know({SPELL_DAMAGE: 5, COST: 9}, foe)
    stage.post(ProvokeEvent(foe, hero))
    events = [event for _ in range(2) for event in stage.post(WaitEvent(hero, 1)).events]
    assert (sum(isinstance(event, SpellCastEvent) for event in events), health(hero)) == (2, 10)
    assert not any(isinstance(event, SpellCastEvent) for event in stage.post(WaitEvent(hero, 1)).events)


def test_a_condition_runs_its_course_into_the_next_and_is_cured(stage, hero, define):
    huge = define("conditions", "huge", {MODIFIES: {"max_health": Modifier(percent=50)}})
    stage.post(AfflictEvent(hero, define("conditions", "itchy", {LASTS: 5, BECOMES: huge})))
    assert ("itchy" in hero.tags, max_health(hero)) == (True, 20)
    stage.post(WaitEvent(hero, 5))
    assert ("itchy" in hero.tags, "huge" in hero.tags, max_health(hero)) == (False, True, 30)
    stage.post(CureEvent(hero, huge))
    assert (hero[AFFLICTIONS], max_health(hero)) == ({}, 20)


def test_immunity_keeps_a_condition_off(stage, hero, define):
    hero[IMMUNE] = (define("conditions", "itchy", {}),)
    assert stage.post(AfflictEvent(hero, hero[IMMUNE][0])).ok
    assert not hero[AFFLICTIONS]


def test_the_helpless_cannot_act_and_are_struck_hard(stage, hero, foe, define):
    stage.post(AfflictEvent(foe, define("conditions", "stunned", {PREVENTS: ("any",)})))
    [blow] = [event for event in stage.post(AttackEvent(hero, foe)).events if isinstance(event, StruckEvent)]
    assert blow.actor is hero
    assert stage.post(AttackEvent(foe, hero)).refusal == "no_condition_prevents_it"


def test_one_who_cannot_hold_a_weapon_fights_without(stage, hero, foe, define):
    stage.add(Item(name="maul"), hero, {DAMAGE: 9})
    stage.post(AfflictEvent(hero, define("conditions", "pawed", {PREVENTS: ("hold",)})))
    assert stage.post(AttackEvent(hero, foe)).ok
