"""What comes of a thing's coming down, however it was sent."""

from contextlib import nullcontext
from math import sqrt

from ...engine.bus import Listener, Message, effect, react, report
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import is_alive, max_health
from ...engine.systems.combat.odds import WOUNDING_SHARE
from ...engine.systems.crime.law import LAWFUL
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.matter.draughts import VOLATILE
from ...engine.systems.matter.fire import FIRE, FLAMMABLE, OILY, is_ablaze, is_large
from ...engine.systems.matter.flow import puddle_in
from ...engine.systems.matter.liquids import FROZEN, LIQUID, is_vessel
from ...engine.systems.matter.properties import LIFTS, SHARP, capacity_of, hardness_of, size_of, weight_of
from ...engine.systems.minds.awareness import is_wary, people_in
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.minds.parties import is_able
from ...engine.systems.notice.errands import CHASES
from ...engine.systems.physics.force import is_docile, is_limp, mass_of
from ...engine.systems.physics.terrain import (
    DEPTH,
    SPRINGS,
    SPRUNG,
    TERRAIN,
    flood_of,
    is_a_drop,
    is_water,
    water_around,
)
from ...engine.systems.physics.ties import HANGS
from ...engine.systems.space.heights import HARM_PER_METRE, HEIGHT, SAFE_HEIGHT, perch_of
from ...engine.world import Chance, Character, Entity
from ...engine.world.traits import BURNING, CLOSED, CONTAINER, DEAD, DISPLAYS, ENTERABLE, FIXED, SUPPORTER
from ...events.combat.attack import AttackedEvent, StruckEvent
from ...events.combat.body import WoundEvent
from ...events.combat.health import HarmedEvent, HealedEvent, HurtEvent
from ...events.items.put import PutEvent
from ...events.matter.expose import ExposeEvent
from ...events.matter.work import WorkedEvent
from ...events.physics.force import CastInChore, FloorChore, LandedEvent, PlungeChore
from ...events.physics.terrain import TrappedEvent
from ...events.space.climb import FellEvent
from ...events.space.sound import NoiseEvent

# A falling thing does this much harm for the square root of its kilograms times its metres.
_HARM = 3
# In metres: how far a clatter is heard, and a crash.
_CLATTER, _CRASH = 40, 60
# In kilograms: lighter things make no noise and do no harm, and heavier ones crush whoever is below.
_SLIGHT, _CRUSHING = 0.01, 20
# In kilograms: a lighter vessel only splashes.
_HEFTY = 1
_FIERCE = 4
# What is pushed along the ground strikes as if it fell so many metres.
_A_SHOVE = 0.1
# How often in 100.
_SIDESTEP = 50
# The tag of what a flame lights by landing near it.
_TINDER = "tindery"


def _only_splashes(thing: Entity) -> bool:
    return is_vessel(thing) and weight_of(thing) <= _HEFTY


class Falling(Listener):
    sidestep = Message("{victim} [get] out of the way of {thing}")
    clatter = Message("{thing:a} [land] with a clatter")
    crash = Message("{thing:a} [come] down with a crash")
    seen_clatter = Message("{thing} [land] with a clatter")
    seen_crash = Message("{thing} [land] with a crash")

    @effect
    def plunge(self, chore: PlungeChore) -> None:
        thing, to, metres, actor = chore.thing, chore.to, chore.metres, chore.actor
        if isinstance(thing, Character):
            self._fall(thing, to, metres, actor)
            return
        weight, victim = weight_of(thing), chore.victim
        if victim is None and metres > SAFE_HEIGHT:
            # A mere stone is taken to be meant for a foe, and never for a friend.
            hits_anyone = weight >= _CRUSHING or to is thing.place
            below = [one for one in people_in(to) if actor not in (one, one[FOLLOWS])]
            below = [one for one in below if hits_anyone or (weight >= _HEFTY and one[CHASES] and not one[LAWFUL])]
            victim = min(below, key=lambda one: (foe_of(one) is None, one[LAWFUL]), default=None)
        self.move(thing, to)
        if isinstance(victim, Character) and self._sidesteps(victim, thing):
            self.announce(self.sidestep(thing=thing, victim=victim), LandedEvent(thing, victim, actor))
            victim = None
        self.post(LandedEvent(thing, victim, actor))
        if victim is not None and not thing[EDIBLE]:
            self._strike(thing, victim, metres or (_A_SHOVE if weight >= _CRUSHING else 1), actor)
        if victim is not None and is_water(victim) and not victim[FROZEN]:
            self.move(thing, victim)
            return
        if thing[BURNING] and victim is None:
            self._kindle_what_lies_there(thing, to, actor)
        if (
            to[LIQUID]
            or flood_of(to)
            or thing[EDIBLE]
            or weight < _SLIGHT
            or (thing[FLAMMABLE] and not hardness_of(thing))
            or thing.has("soft")
        ):
            return
        is_fragile = hardness_of(thing) < 2 and thing.matches("breakable")
        is_loud = is_fragile or weight >= _CRUSHING / (4 if thing.matches("metal") else 1)
        is_seen = bool(self.audience.players_in(thing.place)) and (actor is None or actor.place is thing.place)
        sound = (self.seen_crash, self.seen_clatter) if is_seen else (self.crash, self.clatter)
        # Whoever saw it strike has been told that it came down.
        with self.audience.unseen() if victim is not None else nullcontext():
            self.attempt(NoiseEvent(thing, sound[not is_loud](thing=thing), _CRASH if is_loud else _CLATTER))
        if is_fragile or (metres > SAFE_HEIGHT and thing[CLOSED]):
            self.attempt(ExposeEvent(thing, "blow", 3 + 3 * round(metres), actor, to))
        if thing[BURNING] and victim is not None and (puddle := puddle_in(to)) is not None:
            self.attempt(ExposeEvent(puddle, FIRE, 2, actor, thing))

    def _kindle_what_lies_there(self, flame: Entity, ground: Entity, actor: Character | None) -> None:
        tinder = (one for one in ground.contents if one[FLAMMABLE] and not one[BURNING])
        tinder = (one for one in tinder if one.matches(_TINDER) or one[VOLATILE])
        if (fuel := puddle_in(ground) or next(tinder, None)) is not None:
            self.attempt(ExposeEvent(fuel, FIRE, 2, actor, flame))

    def _sidesteps(self, victim: Character, thing: Entity) -> bool:
        """Only one who is looking out for it, and not a splash or a spark."""
        is_ready = is_able(victim) and (foe_of(victim) is not None or is_wary(victim)) and not is_limp(victim)
        is_near_enough = is_vessel(thing) or thing[EDIBLE] or (thing[BURNING] and victim[OILY])
        return is_ready and not is_near_enough and Chance(victim).percent(_SIDESTEP)

    def _fall(self, body: Character, to: Entity, metres: float, actor: Character | None) -> None:
        if metres <= SAFE_HEIGHT or body[DEAD] or is_water(to):
            self.move(body, to)
        else:
            self.post(FellEvent(body, round(metres)))
            self.move(body, to)
            harm = HARM_PER_METRE * round(metres - SAFE_HEIGHT) * (flood_of(to) is None)
            self.attempt(HurtEvent(body, harm, "falling", actor))
        if metres and is_alive(body) and not self.audience.is_played(body) and water_around(body) is None:
            self.delegate(FloorChore(body, actor))

    def _strike(self, thing: Entity, target: Entity, metres: float, actor: Character | None) -> None:
        harm = round(_HARM * sqrt(weight_of(thing) * metres) * min(1, 0.2 + hardness_of(thing) / 2))
        if thing[BURNING]:
            self.attempt(ExposeEvent(target, FIRE, 2, actor, thing))
        if not isinstance(target, Character):
            self.attempt(ExposeEvent(target, "blow", max(1, harm // 2), actor, thing))
        elif is_alive(target):
            is_welcome = _only_splashes(thing) and self.latest(HealedEvent, target=target)
            if actor is not None and actor not in (target, target[FOLLOWS]) and not is_welcome:
                self.post(AttackedEvent(actor, target))
            if _only_splashes(thing):
                return
            self.attempt(HurtEvent(target, harm, "the blow", actor))
            if weight_of(thing) >= _CRUSHING and is_alive(target):
                self.delegate(FloorChore(target, actor))

    @effect
    def cast_in(self, chore: CastInChore) -> None:
        thing, target, actor = chore.thing, chore.target, chore.actor
        place = actor.place or actor
        is_open = (
            not (target[CLOSED] or target[FROZEN] or (target[SHARP] and is_alive(thing))) and target.section == "things"
        )
        has_room = target[ENTERABLE] or size_of(thing) <= (capacity_of(target) or size_of(thing))
        # Whoever is only put on the scales stands on them.
        has_room |= target[SUPPORTER] and is_alive(thing) and self.latest(PutEvent, item=thing) is not None
        if target[BURNING] and (target[FIXED] or is_large(target) or is_ablaze(target)):
            self.move(thing, place)
            self.attempt(ExposeEvent(thing, FIRE, _FIERCE, actor))
        elif is_docile(target, actor) and mass_of(thing) <= target[LIFTS] and not is_alive(thing):
            self.move(thing, target)
            target[DISPLAYS] = True
        elif is_open and has_room and (target[CONTAINER] or target[SUPPORTER] or target[DEPTH]):
            if is_a_drop(target):
                self.delegate(PlungeChore(thing, target, target[DEPTH], actor))
            else:
                self.move(thing, target)
                if thing[BURNING] and target[FLAMMABLE]:
                    self.attempt(ExposeEvent(target, FIRE, 2, actor, thing))
        elif isinstance(thing, Character):
            self.move(thing, place)
            self._strike(thing, target, 0.2, actor)
            self.attempt(HurtEvent(thing, 2 + 4 * target[SHARP], "the blow", actor))
            if is_alive(thing):
                self.delegate(FloorChore(thing, actor))
        else:
            self.delegate(PlungeChore(thing, place, 0, actor, target))
        if target[SPRINGS] is not None and isinstance(thing, Character) and not target[SPRUNG]:
            self.post(TrappedEvent(thing, target))

    @react
    def break_a_bone(self, event: HarmedEvent) -> None:
        is_bad = event.cause == "falling" and event.amount >= WOUNDING_SHARE * max_health(event.target)
        if self.world[TERRAIN] and is_bad and is_alive(event.target):
            self.attempt(WoundEvent(event.target))

    @react
    def knock_down(self, event: StruckEvent | WorkedEvent) -> None:
        """A blow brings down what hangs or stands high."""
        thing = event.target if isinstance(event, StruckEvent) else event.item
        if not self.world[TERRAIN] or thing.section != "things" or not thing.exists or thing[FIXED]:
            return
        if metres := thing[HANGS] or (
            (perch := perch_of(thing)) and not event.actor.is_within(perch) and perch[HEIGHT]
        ):
            self.delegate(PlungeChore(thing, thing.place or thing, metres, event.actor))


class PlayerFalling(Listener):
    hits = Message("{thing} [come] down on {target}")
    strikes = Message("{thing} [hit] {target}")

    @report
    def tell_of_a_hit(self, event: LandedEvent) -> None:
        if event.target is not None and not (event.thing[EDIBLE] or _only_splashes(event.thing)):
            self.announce(self.hits() if weight_of(event.thing) >= _CRUSHING else self.strikes(), event)
