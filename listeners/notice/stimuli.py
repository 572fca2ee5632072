"""What draws characters and what frightens them. Nothing here runs until something is heard, seen or smelt."""

from typing import Any

from ...engine.bus import DestroyedEvent, Listener, Message, MovedEvent, effect, react
from ...engine.script.awaited import KINDRED, is_meant_for, is_ruled
from ...engine.systems.combat.fight import MEEK, assailants, foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.combat.weapons import RANGED
from ...engine.systems.crime.law import BOUNTY, LAWFUL, OWED, mask_of
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.items.ownership import OWNER
from ...engine.systems.matter.fire import is_ablaze, is_in_a_hearth
from ...engine.systems.matter.liquids import LITRE, mixture_of
from ...engine.systems.minds.awareness import (
    ASLEEP,
    OBSCURES,
    SNEAKING,
    WARY_UNTIL,
    company_of,
    is_alert,
    is_muted,
    is_wary,
    notices,
    people_in,
)
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.minds.parties import is_able
from ...engine.systems.notice.errands import (
    BEGS,
    CHASE,
    CHASES,
    COVETS,
    CREAKS,
    DIET,
    ERRAND,
    FARTHEST,
    FEARS,
    FLIGHT,
    HEEDS,
    PURSUIT,
    QUIET_UNTIL,
    REEKS,
    eats,
    has_a_part,
    is_bleeding,
    is_fare,
    keeps_the_peace,
    reached_by,
)
from ...engine.systems.physics.force import mass_of
from ...engine.systems.physics.ties import CORDS, KNOTS
from ...engine.systems.space.sound import NEXT_DOOR
from ...engine.systems.stats.afflictions import CONDITIONS, is_helpless
from ...engine.systems.stats.totals import in_use
from ...engine.systems.talk.topics import TOPICS, can_talk
from ...engine.systems.time.calendar import OUTDOORS
from ...engine.world import Character, Entity, those_with
from ...engine.world.durations import HOUR
from ...engine.world.perception import beyond
from ...engine.world.traits import BURNING, DARK, DEAD, FIXED, GLOWING
from ...events.combat.attack import AttackedEvent, StruckEvent
from ...events.combat.fight import ProvokedEvent, ProvokeEvent
from ...events.combat.health import DiedEvent
from ...events.crafting.make import MadeEvent
from ...events.crime.crime import ReportedEvent
from ...events.items.drop import DroppedEvent
from ...events.liquids.flow import FlowedEvent, WaftEvent
from ...events.magic.afflict import AfflictEvent
from ...events.matter.fire import HeatEvent
from ...events.matter.work import BreakEvent, WorkedEvent
from ...events.minds.wake import StartleChore
from ...events.notice.errands import SendChore, StirChore
from ...events.physics.force import HeavedEvent, LandedEvent, ToppledEvent
from ...events.physics.ties import LashedEvent, UnlashedEvent
from ...events.places.go import ArrivedEvent, WentEvent
from ...events.space.sound import NoiseEvent, SoundedEvent
from ...events.story.effects import TaggedEvent

# In metres: a voice that carries so far is a shout.
_SHOUT = 60
# In minutes.
_FEEDS_FOR = 30
_DISTRACTED = "distracted"
# Nobody with a part in the story leaves a post for these.
_SLIGHT = ("clatter", "voice", "light")
# So many things alight under one roof drive everyone out.
_INFERNO = 2
# In kilograms: a lighter carcass draws nothing from next door.
_WORTH_A_WALK = 20


def _is_a_stray(crier: Entity) -> bool:
    """The cry of a beast is only a noise, unless it keeps watch for someone."""
    return not (can_talk(crier) or crier[OWNER] or crier[FOLLOWS])


def _prey_of(one: Entity) -> Entity | None:
    """Whom it is fighting, or running after."""
    errand = one[ERRAND]
    return foe_of(one) or (errand.quarry if errand is not None and errand.why == CHASE else None)


class Stimuli(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return self.world[PURSUIT]

    @react(order="late")
    def hear(self, event: SoundedEvent) -> None:
        source = event.thing
        stimulus = "clatter" if not isinstance(source, Character) else "shout" if event.loudness >= _SHOUT else "voice"
        stimulus = "clatter" if stimulus == "shout" and _is_a_stray(source) else stimulus
        place = source.place or self._where_it_was(source)
        sides = [] if place is None else [place, *beyond(source, place)]
        # A noise at a door is heard through it, and comes from the side that a player is on.
        if (side := max(sides, key=lambda one: bool(self.audience.present(one)), default=None)) is not None:
            reach = int(event.loudness // NEXT_DOOR) + len(sides) - 1
            self.delegate(StirChore(stimulus, side, reach))
            knocked_for = (one for other in sides if other is not side for one in people_in(other) if has_a_part(one))
            for one in knocked_for:
                self.delegate(SendChore(one, side, stimulus))

    def _where_it_was(self, thing: Entity) -> Entity | None:
        end = self.latest(DestroyedEvent, thing=thing)
        return end.origin.place if end is not None and end.origin is not None else None

    @react(order="late")
    def hear_a_struggle(self, event: AttackedEvent | WorkedEvent | ReportedEvent) -> None:
        if isinstance(event, AttackedEvent) and not (
            is_alert(event.target) and event.target.place is event.actor.place
        ):
            return
        if isinstance(event, ReportedEvent) and all(map(is_muted, event.witnesses)):
            return
        if (place := event.actor.place) is not None:
            is_work = isinstance(event, WorkedEvent)
            if not isinstance(event, WorkedEvent) or event.element == BreakEvent.element:
                self.delegate(StirChore("clatter" if is_work else "fight", place, 2))

    @react(order="late")
    def see_a_fire(self, event: HeatEvent | TaggedEvent) -> None:
        thing = event.holder if isinstance(event, HeatEvent) else event.thing
        is_a_blaze = isinstance(event, HeatEvent) or (event.tag == BURNING.name and is_ablaze(thing))
        if is_a_blaze and thing.place is not None and carrier_of(thing) is None and not is_in_a_hearth(thing):
            self.delegate(StirChore("fire", thing.place, 2))

    @react(order="late")
    def smell_smoke(self, event: WaftEvent) -> None:
        if not event.place[OUTDOORS] and any(
            gas[OBSCURES] and 3 * amount >= gas[OBSCURES] * LITRE for gas, amount in mixture_of(event.place).items()
        ):
            self.delegate(StirChore("smoke", event.place, 0))
            if sum(map(is_ablaze, event.place.contents)) >= _INFERNO:
                for one in people_in(event.place):
                    self.delegate(SendChore(one, event.place, FLIGHT))

    @react(order="late")
    def follow_the_smoke(self, event: FlowedEvent) -> None:
        for one in people_in(event.entities()[0]) if event.fluid.matches("smoke") else ():
            if "fire" in one[HEEDS] and "smoke" not in one[FEARS]:
                self.delegate(SendChore(one, event.origin, "fire"))

    @react(order="late")
    def give_oneself_away(self, event: ArrivedEvent) -> None:
        """By a light in the dark, or by the smell of blood."""
        actor, place = event.actor, event.place
        if not self.audience.is_played(actor):
            return
        if is_bleeding(actor) or any(one[REEKS] and one.has("raw") for one in actor.contents):
            self.delegate(StirChore("blood", place, 2, actor))
        self._show_a_light(actor, place)
        if those_with(ASLEEP, place.contents):
            loud = those_with(
                CREAKS,
                (*(one for one in in_use(actor) if one.matches("metal")), *(() if actor[SNEAKING] else place.contents)),
            )
            self.attempt_all(NoiseEvent(one, self.creaks(thing=one)) for one in loud[:1])

    creaks = Message("{thing} [make] a great deal of noise")

    @react(order="late")
    def trail_the_food(self, event: WentEvent) -> None:
        for one in those_with(BEGS, event.origin.contents):
            food = next((thing for thing in event.actor.contents if eats(one, thing)), None)
            if food is not None and isinstance(one, Character):
                self.delegate(SendChore(one, event.to, "food", food))

    @react(order="late")
    def run_after_it(self, event: LandedEvent | DroppedEvent) -> None:
        thing = event.thing if isinstance(event, LandedEvent) else event.item
        place = thing.place if thing.exists and event.actor and self.audience.is_played(event.actor) else None
        near = (one for to in (reached_by("food", place, 1) if place else ()) for one in people_in(to))
        if place and (one := next((one for one in near if any(map(thing.matches, one[COVETS]))), None)):
            self.delegate(SendChore(one, place, "food", thing, event.actor))

    @react(order="late")
    def strike_a_light(self, event: TaggedEvent) -> None:
        bearer = carrier_of(event.thing) if event.tag in (BURNING.name, GLOWING.name) else None
        if bearer is not None and bearer.place is not None and self.audience.is_played(bearer):
            self._show_a_light(bearer, bearer.place)

    def _show_a_light(self, actor: Character, place: Entity) -> None:
        """It shows in the dark, and to those who lurk in the dark under a roof next door."""
        if not any(one[BURNING] or one[GLOWING] for one in actor.contents):
            return
        for seen_from in reached_by("light", place, 1):
            if (dark := seen_from[DARK]) is None or not dark.holds({"self": seen_from, "actor": actor}):
                continue
            if seen_from is place:
                self.delegate(StirChore("light", place, 1))
            for one in () if seen_from is place or seen_from[OUTDOORS] else people_in(seen_from):
                if one[HEEDS].get("light") and not one[TOPICS]:
                    self.delegate(SendChore(one, place, "light"))

    @react(order="late")
    def smell_bait(self, event: MovedEvent) -> None:
        thing, giver = event.thing, event.origin and (carrier_of(event.origin) or event.origin)
        is_put_out = isinstance(giver, Character) or (giver is not None and not giver.exists)
        food = next((one for one in (thing, *thing.contents) if is_fare(one)), None) if is_put_out else None
        if food is None or (dish := food.parent) is None or dish.matches("pot"):
            return
        # The flour that a puzzle wants in the bowl is not left out for the hens.
        is_a_step = self.world[KINDRED] and is_meant_for(food, dish)
        if (place := food.place) and carrier_of(food) is None and not is_a_step:
            self.delegate(StirChore("food", place, 2, food, giver if isinstance(giver, Character) else None))

    @react(order="late")
    def smell_a_windfall(self, event: LandedEvent) -> None:
        if event.thing.exists and is_fare(event.thing) and (place := event.thing.place) is not None:
            self.delegate(StirChore("food", place, 2, event.thing, event.actor))

    @react(order="late")
    def smell_cooking(self, event: MadeEvent) -> None:
        dish = event.product or event.item
        if dish is not None and dish[EDIBLE] and event.station is not None and (place := event.actor.place):
            self.delegate(StirChore("food", place, 2, dish))

    @react(order="late")
    def remember_the_bait(self, event: UnlashedEvent) -> None:
        one = event.item
        if isinstance(one, Character) and one[DIET] and one.place is not None:
            near = (thing for to in reached_by("food", one.place, one[HEEDS].get("food", 0)) for thing in to.contents)
            if bait := next((thing for thing in near if eats(one, thing) and thing.home is not thing.parent), None):
                self.delegate(SendChore(one, bait.place or bait, "food", bait))

    @react(order="late")
    def feed_on_the_kill(self, event: DiedEvent) -> None:
        killer, prey = event.actor, event.target
        if killer is not None and "blood" in killer[HEEDS] and prey[MEEK] and not assailants(killer):
            killer[QUIET_UNTIL] = self.world.now + _FEEDS_FOR
            self.announce(self.feeds(), event)

    @react(order="late")
    def smell_the_dead(self, event: DiedEvent | HeavedEvent) -> None:
        body = event.target if isinstance(event, DiedEvent) else event.item
        if body[DEAD] and body.place is not None and mass_of(body) > _WORTH_A_WALK and not body.matches("undead"):
            self.delegate(StirChore("blood", body.place, 1))

    feeds = Message("{actor} [settle] down to feed on {target}")

    @react(order="late")
    def look_the_other_way(self, event: StruckEvent | LandedEvent) -> None:
        """A blow on a thing is heard, and something thrown turns heads, though not twice."""
        actor, target = event.actor, event.target
        is_thrown = not isinstance(event, StruckEvent) or event.style in RANGED
        if actor is None or actor.place is None or (target is not None and target.section != "things"):
            return
        if isinstance(event, StruckEvent) and (event.weapon is not None or event.target[FIXED]):
            self.delegate(StirChore("clatter", actor.place, 2))
        if isinstance(event, LandedEvent) and (there := event.thing.place or self._where_it_was(event.thing)) not in (
            actor.place,
            None,
        ):
            # The watch, or an outlaw, goes to see where it came from.
            for one in people_in(there or actor.place) if not event.thing[EDIBLE] else ():
                if one[ERRAND] is None and one[CHASES] and one[HEEDS].get("clatter", 0) > 1 and not actor[SNEAKING]:
                    self.delegate(SendChore(one, actor.place, "clatter"))
            return
        if not is_thrown or (target is not None and target[OWNER] is not None) or self.latest(ToppledEvent):
            return
        condition = self.world.named(CONDITIONS.name, _DISTRACTED)
        for one in company_of(actor) if condition is not None else ():
            is_idle = is_able(one) and not (foe_of(one) or is_wary(one) or one[FOLLOWS] or self.audience.is_played(one))
            if is_idle and "clatter" in one[HEEDS] and condition is not None:
                one[WARY_UNTIL] = self.world.now + HOUR
                self.attempt(AfflictEvent(one, condition))

    @react(order="late")
    def pounce(self, event: MovedEvent | LashedEvent | ArrivedEvent) -> None:
        """Live bait is bait too: a creature that is set down, or tethered."""
        if isinstance(event, MovedEvent):
            baits = [event.thing] if isinstance(event.origin, Character) else []
        else:
            tethered = company_of(event.actor) if self.world[KNOTS] else ()
            baits = [one for one in tethered if one[MEEK] and len(one[CORDS]) > 0]
        for prey in baits:
            if isinstance(prey, Character) and is_alive(prey) and carrier_of(prey) is None and prey.place is not None:
                if not isinstance(event, ArrivedEvent):
                    self.delegate(StirChore("blood", prey.place, 2))
                for one in company_of(prey):
                    if "blood" in one[HEEDS] and one[FOLLOWS] is None:
                        self.attempt(ProvokeEvent(one, prey))

    @effect
    def stir(self, chore: StirChore) -> None:
        stimulus, quarry = chore.stimulus, chore.quarry
        for place, steps in reached_by(stimulus, chore.place, chore.reach).items():
            for one in people_in(place):
                # One that a story waits on is not scared off by a mere noise.
                is_scared = stimulus in one[FEARS] and (stimulus in ("fire", "smoke") or not is_ruled(one))
                if not steps and is_scared and not self.audience.is_played(one):
                    one[ASLEEP] = one[ASLEEP] and is_helpless(one)
                    self.delegate(SendChore(one, place, FLIGHT))
                elif not steps and stimulus == "clatter":
                    self.delegate(StartleChore(one))
                elif stimulus == "food":
                    if quarry is not None and eats(one, quarry) and steps <= one[HEEDS].get(stimulus, 0):
                        self.delegate(SendChore(one, chore.place, stimulus, quarry, chore.actor))
                elif 0 < steps <= one[HEEDS].get(stimulus, 0) and stimulus not in one[FEARS]:
                    if (stimulus in _SLIGHT and has_a_part(one)) or (stimulus == "light" and one[TOPICS]):
                        continue
                    is_loud = stimulus == "shout" or (stimulus == "clatter" and chore.reach >= FARTHEST)
                    if is_loud and not is_helpless(one):
                        one[ASLEEP] = False
                    self.delegate(SendChore(one, chore.place, stimulus, quarry))
                elif not steps and stimulus == "fight":
                    self._step_in(one)

    @react(order="late")
    def step_in_on_arriving(self, event: ArrivedEvent) -> None:
        for one in (event.actor, *(company_of(event.actor) if _prey_of(event.actor) else ())):
            self._step_in(one)

    @react(order="late")
    def step_in_before_the_blow(self, event: ProvokedEvent) -> None:
        for one in company_of(event.target):
            self._step_in(one)

    def _step_in(self, guard: Character) -> None:
        """It takes the part of the lawful, and of a player. A player's own crimes are a matter for arrest."""
        if not keeps_the_peace(guard) or foe_of(guard) or self.audience.is_played(guard):
            return
        for one in company_of(guard):
            victim = _prey_of(one)
            is_wronged = victim is not None and (
                victim[LAWFUL] or (self.audience.is_played(victim) and not victim[BOUNTY])
            )
            is_outlaw = not (one[LAWFUL] or one[FOLLOWS] or one[MEEK] or self.audience.is_played(one))
            is_outlaw |= (mask := mask_of(one)) is not None and bool(mask[OWED])
            if is_wronged and is_outlaw and notices(guard, one) and self.attempt(ProvokeEvent(guard, one)):
                # A pursuer is brought to bay, and does not run on past.
                if foe_of(one) is None:
                    self.attempt(ProvokeEvent(one, guard))
                return
