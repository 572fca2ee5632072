from ...engine.bus import Action, Listener, Message, Result, Verdict, check, effect, instead, report, step
from ...engine.systems.combat.health import is_alive
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.matter.contact import open_ways
from ...engine.systems.physics.terrain import DROP, TERRAIN
from ...engine.systems.space.heights import HEIGHT, perch_of
from ...engine.world.traits import CLOSED, CONTAINER, SUPPORTER
from ...events.items.drop import DropEvent
from ...events.items.put import PutEvent
from ...events.items.take import TakeEvent
from ...events.physics.force import CastInChore, PlungeChore
from ...events.physics.lob import LobbedEvent, LobEvent
from ...events.physics.terrain import DrapeEvent
from ...events.places.go import GoEvent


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
        return (way.door is not None and way.door[CLOSED] and self.shut(door=way.door)) or self.too_far()

    too_far = Message("Nothing thrown would get there")

    @check("{item} cannot be thrown at {item:themselves}")
    def target_is_another(self, event: LobEvent) -> bool:
        return event.target is None or not (event.target is event.item or event.target.is_within(event.item))

    @step
    def take_it_up(self, event: LobEvent) -> Action | None:
        return TakeEvent.to_hand(event.actor, event.item)

    @effect
    def lob(self, event: LobEvent) -> None:
        actor, item, target, place = event.actor, event.item, event.target, event.actor.place
        assert place is not None
        way, perch = GoEvent(actor, event.direction).way, perch_of(actor)
        self.post(LobbedEvent(actor, item, event.direction, target))
        if way is None and target is not None and target.section == "things":
            self.delegate(CastInChore(item, target, actor))
            return
        metres = place[DROP] if way is not None and event.direction == "down" else perch[HEIGHT] if perch else 0
        self.delegate(PlungeChore(item, (way and way.to) or place, metres, actor, target))

    @instead(order="last")
    def drop_from_a_height(self, event: PutEvent | DropEvent) -> Result | None:
        """Something is dropped on a creature, and not put on it."""
        actor, target = event.actor, getattr(event, "holder", None)
        if not self.world[TERRAIN] or target is actor:
            return None
        is_at_someone = target is not None and is_alive(target) and not (target[CONTAINER] or target[SUPPORTER])
        if is_at_someone and target is not None and event.item.matches("soft"):
            return self.attempt(DrapeEvent(actor, target, event.item))
        if is_at_someone and perch_of(actor) is not None:
            return self.attempt(LobEvent(actor, event.item, "", target))
        return None


class PlayerLob(Listener):
    through = Message("{actor} [throw] {item} {direction}")
    towards = Message("{actor} [let] fly with {item} at {target}")
    by = Message("{actor} [toss] {item} to {target}")

    @report
    def confirm(self, event: LobbedEvent) -> None:
        message = self.through if event.target is None else self.by if event.item[EDIBLE] else self.towards
        self.announce(message(), event)
