from ...engine.bus import Action, Listener, Message, Result, Verdict, check, effect, report, step
from ...engine.systems.combat.health import is_alive
from ...engine.systems.crime.law import LAWFUL
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.matter.fire import is_large
from ...engine.systems.matter.liquids import LIQUID, VESSEL
from ...engine.systems.matter.properties import hardness_of, size_of, weight_of
from ...engine.systems.minds.awareness import people_in
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.systems.physics.terrain import CATCHES, DEPTH, DROP, HAMPERS
from ...engine.systems.physics.ties import CORD, is_rope, rig_of
from ...engine.systems.places.ways import LEADS
from ...engine.systems.space.heights import HEIGHT, perch_of
from ...engine.world import Character, Entity, those_with
from ...engine.world.traits import BURNING, CLOSED, FIXED, TRANSPARENT
from ...events.items.take import TakeEvent
from ...events.matter.expose import ExposeEvent
from ...events.matter.work import BreakEvent
from ...events.physics.force import CastInChore, PlungeChore
from ...events.physics.lob import LobbedEvent, LobEvent
from ...events.physics.terrain import DrapeEvent
from ...events.physics.ties import LashEvent
from ...events.places.go import GoEvent

_SMASHING = 10
# In kilograms for each litre: nothing lighter carries to the next place.
_AIRY = 0.06


def _other_deed(actor: Character, item: Entity, target: Entity) -> Action | None:
    """A rope catches on what is tall, and a cloth, a net or a powder comes down over what it is thrown at."""
    if (
        item[CORD]
        and not item[HAMPERS]
        and target[FIXED]
        and (target[HEIGHT] or (is_large(target) and not target[BURNING] and not target[DEPTH]))
    ):
        return LashEvent(actor, item, target)
    if is_rope(item) and is_alive(target):
        return LashEvent(actor, target, None, item)
    is_spread = item[HAMPERS] or (item.has("soft") and size_of(item) >= 2)
    return (
        DrapeEvent(actor, target, item)
        if is_spread and (is_alive(target) or (target[BURNING] and not item[EDIBLE]))
        else None
    )


class Lob(Listener):
    shut = Message("{door} [are] in the way")

    @check("There is no way {direction} from here")
    def there_is_somewhere_to_throw(self, event: LobEvent) -> bool:
        way = GoEvent(event.actor, event.direction).way
        return way.is_apparent if way is not None else event.target is not None or event.direction in ("up", "down")

    @check()
    def the_way_is_open(self, event: LobEvent) -> Verdict:
        step, place = GoEvent(event.actor, event.direction), event.actor.place or event.actor
        if (way := step.way) is None or any(event.direction == one for one, _ in open_ways(place)):
            return True
        if way.door is not None and way.door[TRANSPARENT] and hardness_of(event.item) > 0:
            return True
        return (way.door is not None and way.door[CLOSED] and self.shut(door=way.door)) or self.too_far()

    flutters = Message("{item} [flutter] to the ground, well short")
    holds = Message("{item} [catch] on something above, and [hold]")
    too_far = Message("Nothing thrown would get there")

    @check("{item} cannot be thrown at {item:themselves}")
    def target_is_another(self, event: LobEvent) -> bool:
        return event.target is None or not (event.target is event.item or event.target.is_within(event.item))

    @step
    def take_it_up(self, event: LobEvent) -> Action | None:
        return TakeEvent.to_hand(event.actor, event.item)

    @effect
    def lob(self, event: LobEvent) -> Result | None:
        actor, item, target, place = event.actor, event.item, event.target, event.actor.place
        assert place is not None
        way, perch = GoEvent(actor, event.direction).way, perch_of(actor)
        if way is None and target is not None and (other := _other_deed(actor, item, target)) is not None:
            return self.attempt(other)
        self.post(LobbedEvent(actor, item, event.direction, target))
        if way is not None and event.direction != "down" and weight_of(item) < _AIRY * size_of(item):
            self.announce(self.flutters(), event)
            self.move(item, place)
            return None
        rig = rig_of(item)
        if way is not None and event.direction == "up" and those_with(CATCHES, rig) and those_with(CORD, rig):
            self.announce(self.holds(), event)
            for one in rig:
                self.move(one, place)
                one[FIXED], one[LEADS] = True, event.direction
            return None
        if way is None and target is not None and target.section == "things":
            self.delegate(CastInChore(item, target, actor))
            return None
        if way is not None and way.door is not None and way.door.exists and way.door[CLOSED]:
            self.attempt(ExposeEvent(way.door, BreakEvent.element, _SMASHING, actor))
        if target is None and item[LIQUID] and way is not None and way.to is not None:
            target = next((one for one in people_in(way.to) if not (one[LAWFUL] or one[FOLLOWS] is actor)), None)
        metres = place[DROP] if way is not None and event.direction == "down" else perch[HEIGHT] if perch else 0
        self.delegate(PlungeChore(item, (way and way.to) or place, metres, actor, target))
        return None


class PlayerLob(Listener):
    through = Message("{actor} [throw] {item} {direction}")
    towards = Message("{actor} [throw] {item} at {target}")
    into = Message("{actor} [throw] {item} into {target}")
    set_in = Message("{actor} [set] {item} in {target}")
    by = Message("{actor} [toss] {item} to {target}")

    @report
    def confirm(self, event: LobbedEvent) -> None:
        message = self.through if event.target is None else self.by if event.item[EDIBLE] else self.towards
        is_into = event.target is not None and event.target[FIXED] and (event.target[BURNING] or event.target[DEPTH])
        is_set_down = is_into and event.item[VESSEL] and not event.item[CLOSED] and event.item.matches("metal")
        self.announce((self.set_in if is_set_down else self.into if is_into else message)(), event)
