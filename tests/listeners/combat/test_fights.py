import pytest

from questbus import Character, Item, ItemType
from questbus.engine.systems.combat.fight import MEEK, foe_of, gap
from questbus.engine.systems.combat.health import FULL_HEALTH, health, max_health
from questbus.engine.systems.combat.odds import share_let_through, usual_damage
from questbus.engine.systems.combat.weapons import DAMAGE, GRIP, SHOOTS
from questbus.engine.systems.matter.properties import HARDNESS
from questbus.engine.systems.stats.body import WOUNDS
from questbus.engine.world import Chance
from questbus.engine.world.traits import DEAD, GOLD, HELD, NPC
from questbus.events.combat.approach import ApproachedEvent
from questbus.events.combat.attack import AttackEvent, MissedEvent, ShootEvent, SlashEvent, StruckEvent
from questbus.events.combat.body import WoundEvent
from questbus.events.combat.defend import BlockEvent, DodgeEvent
from questbus.events.combat.fight import PacifyEvent, ProvokeEvent
from questbus.events.combat.health import HealEvent, HurtEvent, ReviveEvent
from questbus.events.combat.hold import HoldEvent
from questbus.events.combat.loot import LootEvent
from questbus.events.combat.retreat import RetreatEvent
from questbus.events.combat.treat import TreatEvent
from questbus.events.gear.award import AwardEvent
from questbus.events.gear.equip import EquipEvent
from questbus.events.places.wait import WaitEvent
from questbus.listeners.combat.approach import Approach
from questbus.listeners.combat.attack import Attack, PlayerAttack
from questbus.listeners.combat.capacity import Capacity
from questbus.listeners.combat.defend import Defend
from questbus.listeners.combat.fight import Fight
from questbus.listeners.combat.health import Health
from questbus.listeners.combat.hold import Hold
from questbus.listeners.combat.loot import Loot
from questbus.listeners.combat.retreat import Retreat
from questbus.listeners.combat.treat import Treat
from questbus.listeners.combat.wound import Wound
from questbus.listeners.gear.award import Award
from questbus.listeners.gear.equip import Equip
from questbus.listeners.items.drop import Drop
from questbus.listeners.items.take import Take
from questbus.listeners.places.wait import Wait


@pytest.fixture
def hero(stage):
    stage.connect(Attack, PlayerAttack, Approach, Retreat, Capacity, Defend, Fight, Health, Hold, Loot, Treat, Wound)
    stage.connect(Award, Equip, Take, Drop, Wait)
    return stage.add(Character(name="Brakka", level=1))


@pytest.fixture
def foe(stage, hero):
    return stage.add(Character(name="Grim", level=1), values={NPC: True})


@pytest.fixture
def even_dice(monkeypatch):
    """Whatever is likelier than not happens, and every blow is an average one."""
    monkeypatch.setattr(Chance, "fraction", lambda _: 0.5)


def found(turn, kind):
    return [event for event in turn.events if isinstance(event, kind)]


def wear(stage, who, hardness=0, **fields):
    piece = stage.add(Item(name="plate", type=ItemType.CHEST, **fields), who, {HARDNESS: hardness})
    assert stage.post(EquipEvent(who, piece)).ok


def test_a_creature_strikes_back_once_for_each_move(stage, hero, foe, even_dice):
    for left in (16, 12):
        assert [blow.actor for blow in found(stage.post(AttackEvent(hero, foe)), StruckEvent)] == [hero, foe]
        assert (health(hero), health(foe)) == (left, left)


def test_the_meek_and_the_pacified_do_not_fight(stage, hero, foe, even_dice):
    stage.post(ProvokeEvent(foe, hero))
    stage.post(PacifyEvent(foe))
    stage.post(WaitEvent(hero, 3))
    foe[MEEK] = True
    stage.post(AttackEvent(hero, foe))
    assert health(hero) == 20


def test_the_best_weapon_is_taken_in_hand(stage, hero, foe, even_dice):
    _, maul = (stage.add(Item(name=name), hero, {DAMAGE: damage}) for name, damage in (("cosh", 5), ("maul", 9)))
    blow = found(stage.post(AttackEvent(hero, foe)), StruckEvent)[0]
    assert (blow.weapon, blow.amount, maul[HELD]) == (maul, 9, True)


def test_a_refused_attack_starts_no_fight(stage, hero, foe):
    attempts = AttackEvent(hero, hero), SlashEvent(hero, foe), ShootEvent(hero, foe), AttackEvent(hero, foe, part="fin")
    assert [stage.post(one).text for one in attempts] == [
        "You cannot attack yourself.",
        "You have nothing to slash with.",
        "You have nothing to shoot with.",
        "Grim has no fin, only body.",
    ]
    assert foe_of(foe) is None


@pytest.mark.parametrize(("guard", "how"), [(BlockEvent, "blocked"), (DodgeEvent, "dodged")])
def test_a_guard_stops_a_blow_and_opens_the_foe(stage, hero, foe, even_dice, guard, how):
    stage.add(Item(name="lid", tags=("shield",)), hero)
    stage.post(ProvokeEvent(foe, hero))
    assert [miss.how for miss in found(stage.post(guard(hero)), MissedEvent)] == [how]
    assert health(hero) == 20
    assert found(stage.post(AttackEvent(hero, foe)), StruckEvent)[0].amount == 6


def test_hard_armour_stops_a_slash_better_than_a_club(stage, hero, foe):
    wear(stage, hero, hardness=1)
    wear(stage, foe, hardness=8)
    assert share_let_through(foe, "body", "slash") == 0.5
    assert 0.5 < share_let_through(foe, "body", "crush") < share_let_through(hero, "body", "slash") < 1


def test_primary_and_stamina_count(stage, hero):
    wear(stage, hero, primary=50, stamina=7)
    assert (usual_damage(hero, None, "crush"), max_health(hero)) == (6, 27)


def test_a_shot_spends_an_arrow_and_the_foe_must_close(stage, hero, foe, even_dice):
    stage.add(Item(name="sling"), hero, {SHOOTS: "pebble"})
    pebble = stage.add(Item(name="pebble", tags=("pebble",)), hero)
    turn = stage.post(ShootEvent(hero, foe))
    assert (pebble.parent, len(found(turn, ApproachedEvent)), health(hero)) == (stage.place, 1, 20)
    assert stage.post(ShootEvent(hero, foe)).refusal == "there_is_something_to_shoot"


def test_a_retreat_buys_a_move(stage, hero, foe, even_dice):
    assert stage.post(RetreatEvent(hero)).refusal == "actor_is_in_a_fight"
    stage.post(ProvokeEvent(foe, hero))
    stage.post(RetreatEvent(hero))
    assert (gap(hero, foe), health(hero)) == (1, 20)


def test_a_victory_is_awarded_and_the_body_can_be_looted(stage, hero, foe):
    ring, foe[GOLD] = stage.add(Item(name="ring"), foe), 9
    assert stage.post(LootEvent(hero, foe)).refusal == "target_is_not_alive"
    assert found(stage.post(HurtEvent(foe, 20, actor=hero)), AwardEvent) == [AwardEvent(hero, 100)]
    stage.post(LootEvent(hero, foe))
    assert (hero.exp, hero.gold, foe.gold, ring.parent) == (100, 9, 0, hero)


def test_the_dead_do_nothing_until_revived(stage, hero, foe):
    stage.post(HurtEvent(foe, 99))
    assert stage.post(AttackEvent(foe, hero)).refusal == "actor_is_alive"
    assert stage.post(HealEvent(foe, 5)).refusal == "target_is_alive"
    stage.post(ReviveEvent(foe))
    assert (foe[DEAD], health(foe)) == (False, 20)


def test_health_returns_with_the_clock_but_a_wound_needs_treating(stage, hero):
    stage.post(HurtEvent(hero, 10))
    stage.post(WoundEvent(hero))
    stage.post(WaitEvent(hero, 120))
    assert (health(hero), hero[WOUNDS]) == (15, ("body",))
    gauze = stage.add(Item(name="gauze", tags=("dressing",)), hero)
    stage.post(TreatEvent(hero, hero))
    assert (hero[WOUNDS], gauze.exists) == ((), False)


def test_a_wound_to_what_holds_a_weapon_drops_it(stage, hero):
    pike = stage.add(Item(name="pike"), hero, {GRIP: 2})
    stage.post(HoldEvent(hero, pike))
    stage.post(WoundEvent(hero))
    assert pike.parent is stage.place
    assert stage.post(HoldEvent(hero, pike)).refusal == "actor_has_the_hands"


@pytest.mark.parametrize("amount", [-1, 1.5, True])
def test_harm_is_a_whole_number(stage, hero, amount):
    assert stage.post(HurtEvent(hero, amount)).refusal == "amount_is_not_negative"


def test_about_three_blows_in_four_land(stage, hero):
    post = stage.add(Character(name="Post", level=1), values={NPC: True, MEEK: True, FULL_HEALTH: 10_000})
    assert 135 <= sum(len(found(stage.post(AttackEvent(hero, post)), StruckEvent)) for _ in range(200)) <= 165
