from typing import Any

from ...engine.bus import Listener, Message, Result, Verdict, check, effect
from ...engine.bus.events import SetEvent
from ...engine.script.effects import QuietlyEvent
from ...engine.systems.story.players import MEMBER
from ...engine.systems.story.scenes import FOR_ALL
from ...engine.systems.story.scopes import MOST_SPAWNED
from ...engine.world import PHYSICAL, Entity, Field, Tag
from ...engine.world.fields import VARIABLE
from ...engine.world.limits import LONGEST_ACTION
from ...engine.world.reading import Invalid
from ...engine.world.shapes import Table, Whole
from ...engine.world.traits import ALIASES
from ...events.story.effects import (
    ChangedEvent,
    DestroyEvent,
    MoveEvent,
    SayEvent,
    SpawnEvent,
    SpendEvent,
    TagEvent,
    TaggedEvent,
    UntagEvent,
    UntaggedEvent,
)


class Effects(Listener):
    out_of_range = Message("{thing:s} {name} cannot become {value}")
    no_room = Message("{holder} [have] no room for {things:a}. {things} [are] at your feet")

    @effect
    def say(self, event: SayEvent) -> None:
        owner: Entity | None = event.text.values.get("self")
        at = owner if owner is not None and owner.place is not None else event.actor
        # Authors write "you" for the actor, so nobody else is told what a script with an actor says.
        if event.text.values.get(FOR_ALL):
            self.audience.tell_all(self.audience.viewers, event.text)
        elif event.actor is not None and (event.actor is not owner or event.text.values.get("actor") is not None):
            self.tell(event.actor, event.text)
        else:
            for viewer in self.audience.viewers if at is None else self.audience.witnesses(at):
                self.tell(viewer, event.text)

    @effect
    def take_longer(self, event: SpendEvent) -> None:
        self.spend(min(event.minutes, LONGEST_ACTION - self.pace.spent))

    @effect
    def do_quietly(self, event: QuietlyEvent) -> Result:
        with self.audience.unseen():
            return self.run(event.effects, event.roles)

    @check("{thing} [are] not here")
    def thing_exists(self, event: TagEvent | UntagEvent | SetEvent | MoveEvent | DestroyEvent) -> bool:
        return event.thing.exists

    @effect
    def tag(self, event: TagEvent | UntagEvent) -> None:
        field, present = self.world.vocabulary.field(event.thing, event.tag), isinstance(event, TagEvent)
        is_opposite = isinstance(field, Tag) and field.name != event.tag
        tag, present = (field.name, not present) if field and is_opposite else (event.tag, present)
        if event.thing.has(tag) != present:
            event.thing.tag(tag, present)
            self.post((TaggedEvent if present else UntaggedEvent)(event.thing, tag))

    @check()
    def value_is_in_range(self, event: SetEvent) -> Verdict:
        try:
            self._checked(event)
        except Invalid:
            return self.out_of_range()
        return True

    @effect
    def set(self, event: SetEvent) -> None:
        field, before = self._field(event), self.world.version
        if field is None:
            event.thing.set(VARIABLE + event.name, event.value)
        else:
            self._keep_its_old_name(event, field)
            event.thing[field] = self._checked(event)
        if self.world.version != before:
            self.post(ChangedEvent(event.thing, event.name))

    def _keep_its_old_name(self, event: SetEvent, field: Field[Any]) -> None:
        """A dog that is called Rex is still the dog."""
        thing, plain = event.thing, event.thing.definition.values["name"]
        if field.key == "name" and thing.section in PHYSICAL[:2] and plain not in thing[ALIASES]:
            is_named = str(event.value)[:1].isupper() and plain == plain.lower()
            thing[ALIASES] += (plain,) * is_named

    def _field(self, event: SetEvent) -> Field[Any] | None:
        """None for a pack's variable."""
        is_variable = event.is_variable or event.thing.get(VARIABLE + event.name) is not None
        return None if is_variable else self.world.vocabulary.field(event.thing, event.name)

    def _checked(self, event: SetEvent) -> object:
        field, value = self._field(event), event.value
        if field is None:
            return value
        if isinstance(field, Tag):
            return bool(value)
        if field.key == "name" and not str(value).strip():
            raise Invalid("A name needs some letters.")
        if isinstance(field.shape, Table) and isinstance(value, dict):
            return {
                key: field.shape.each.check(_whole(field.shape.each, one), self.world) for key, one in value.items()
            }
        return field.checked(event.thing, _whole(field.shape, value))

    @check("{thing} cannot go there")
    def destination_can_hold_it(self, event: MoveEvent) -> bool:
        thing, to = event.thing, event.to
        is_physical = thing.section in PHYSICAL[:2] and to.section in PHYSICAL
        return is_physical and to.exists and to is not thing and not to.is_within(thing)

    @effect
    def relocate(self, event: MoveEvent) -> None:
        self.move(event.thing, event.to)
        self._tell_of_what_fell([event.thing], event.to)

    def _tell_of_what_fell(self, things: list[Entity], to: Entity | None) -> None:
        if fallen := [one for one in things if one.parent is not to]:
            self.tell(to, self.no_room(holder=to, things=fallen))

    @check("There is nowhere for that to appear")
    def there_is_somewhere_to_appear(self, event: SpawnEvent) -> bool:
        if event.like.section == "locations":
            return event.to is None or (event.to.section == "locations" and event.to.exists)
        to = self._where(event)
        return to is not None and to.exists and to.section in PHYSICAL and event.like.section in PHYSICAL[:2]

    @check("At most 1,000 things can appear at once")
    def count_is_sensible(self, event: SpawnEvent) -> bool:
        return event.count <= MOST_SPAWNED

    @effect
    def make(self, event: SpawnEvent) -> None:
        if event.like.section != "locations":
            to = self._where(event)
            self._tell_of_what_fell([self.spawn(event.like, to) for _ in range(event.count)], to)

    def _where(self, event: SpawnEvent) -> Entity | None:
        return event.to or (event.actor or next(iter(self.credited(event)), event.like)).parent

    @check("{thing} cannot be destroyed")
    def thing_can_go(self, event: DestroyEvent) -> bool:
        thing = event.thing
        if thing.section == "locations":
            return not thing.is_placed
        return thing.section in PHYSICAL[:2] and not (self.audience.is_played(thing) or thing[MEMBER])

    @effect
    def remove(self, event: DestroyEvent) -> None:
        self.destroy(event.thing)


def _whole(shape: object, value: Any) -> Any:
    return int(value) if isinstance(shape, Whole) and type(value) is float else value
