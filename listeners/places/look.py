import re
from typing import Any

from ...engine.bus import Listener, Message, Phrase, effect, report
from ...engine.narration.prose import NUMBERS
from ...engine.systems.aftermath.descriptions import FOLLOWING, as_it_is
from ...engine.systems.aftermath.mentions import named_in, with_names_marked
from ...engine.systems.items.looks import NAMED_WHILE
from ...engine.systems.minds.awareness import ASLEEP
from ...engine.systems.minds.schedule import occupation_of
from ...engine.systems.physics.ties import ENDS
from ...engine.systems.places.listing import Listing
from ...engine.systems.places.visits import has_visited
from ...engine.systems.places.ways import open_exits
from ...engine.systems.space.routes import MOUNT
from ...engine.systems.story.frame import ENDING
from ...engine.systems.story.players import MEMBER
from ...engine.systems.story.surroundings import LISTED, REVISITED
from ...engine.systems.story.vehicles import VEHICLE
from ...engine.systems.talk.small_talk import TOLD
from ...engine.world import Entity, Exit, Location, Prose, those_with
from ...engine.world.perception import doors, is_lit, shown, surroundings
from ...engine.world.traits import CLOSED, CONTAINER, DEAD, DESCRIPTION, OPENABLE, UNLISTED
from ...engine.world.words import split_sentences
from ...events.places.go import ArrivedEvent
from ...events.places.look import LookedEvent, LookEvent, PeeredEvent

_MOST_PLAYERS_NAMED = 12
_CAUSES_OF_A_LOOK: Any = LookEvent | ArrivedEvent


def _is_as_it_began(one: Entity) -> bool:
    return not (occupation_of(one) or any(state.key in one.own for state in (DEAD, ASLEEP)))


class Look(Listener):
    @effect
    def look(self, event: LookEvent) -> None:
        actor, direction = event.actor, event.direction
        self.post(LookedEvent(actor, is_lit(actor)) if direction is None else PeeredEvent(actor, direction))


class PlayerLook(Listener):
    title = Message("{around:title}")
    inside = Message("{actor} [are] in {holder}")
    on_top = Message("{actor} [are] on {holder}")
    dark = Message("It is too dark to see")
    things = Message("{actor} [see] {things:a}")
    more_things = Message("{actor} also [see] {things:a}")
    people = Message("{people:a} [are] here")
    busy = Message("{people:a} [are] here, {doing}")
    crowd = Message("Other players here: {count}")
    sleepers = Message("{people:a} [are] here, asleep")
    bodies = Message("{people:a} [lie] dead here")
    exits = Message("Exits: {ways}")
    way = Message("{direction:exit}")
    way_with_door = Message("{direction:exit} ({door:name}, {state})")
    no_way = Message("{actor} [see] no way {direction} from here, and nothing else of note")
    known_way = Message("The way {direction:exit} leads to {to:name}")
    new_way = Message("There is a way {direction:exit}, which {actor} [have] not yet taken")

    def _told_of(self, event: PeeredEvent) -> Phrase | None:
        """The sentence of the description that speaks of what lies that way."""
        actor, signs = event.actor, {event.direction, *self.world[TOLD].get(event.direction, ())}
        text = actor.place[DESCRIPTION] if actor.place and is_lit(actor) and self.world[TOLD] else None
        sentences = split_sentences(as_it_is(text, actor.place or actor, actor)) if text else ()
        found = (one for one in sentences if signs & {*re.findall(r"\w+", one.lower())} and not {*"{["} & {*one})
        return next(map(Phrase, found), None)

    @report
    def describe_one_way(self, event: PeeredEvent) -> None:
        if (way := open_exits(event.actor).get(event.direction)) is None or way.to is None:
            self.tell(event.actor, self._told_of(event) or self.no_way(), event)
        else:
            self.tell(
                event.actor, self.known_way(to=way.to) if has_visited(event.actor, way.to) else self.new_way(), event
            )

    @report(order="heading")
    def describe(self, event: LookedEvent) -> None:
        actor, around = event.actor, surroundings(event.actor)
        self.tell(actor, self.title(around=around))
        if not event.lit:
            self.tell(actor, self.dark())
        elif (description := self._description(around, actor)) is not None:
            text = as_it_is(description, around, actor)
            if self._marks_names(actor):
                text = with_names_marked(text, named_in(text, around).values())
            self.tell(actor, Phrase(text, {"self": around, "actor": actor}))
        if (holder := actor.parent) is not None and holder is not around:
            self.tell(actor, (self.inside if holder[CONTAINER] else self.on_top)(holder=holder), event)

    def _description(self, around: Entity, actor: Entity) -> Prose | None:
        if around[REVISITED] is not None:
            cause = self.latest(_CAUSES_OF_A_LOOK, actor=actor)
            if isinstance(cause, ArrivedEvent) and not cause.first:
                return around[REVISITED]
        return around[DESCRIPTION]

    @report(order="contents")
    def list_contents(self, event: LookedEvent) -> None:
        if not event.lit:
            return
        actor, around = event.actor, surroundings(event.actor)
        present, holder = shown(around, actor), actor.parent
        ridden = holder if holder is not None and holder[VEHICLE] else None
        mount = actor[MOUNT] if self.world[FOLLOWING] else None
        left_out = {actor, ridden, mount, *doors(around), *those_with(UNLISTED, present), *those_with(ENDS, present)}
        listed = [thing for thing in present if thing not in left_out]
        for thing in those_with(LISTED, listed):
            wording = None if thing[DEAD] else thing[LISTED]
            if wording is not None and (line := self.prose(wording, thing, actor=actor)).template:
                self.tell(actor, line)
                listed.remove(thing)
        things = [thing for thing in listed if thing.section == "things"]
        description = self._description(around, actor) if present and self._marks_names(actor) else None
        told = () if description is None else named_in(as_it_is(description, around, actor), around)
        if untold := [thing for thing in things if thing not in told]:
            self.tell(actor, (self.things if untold == things else self.more_things)(things=untold), event)
        for phrase in Listing(actor, told).within(present):
            self.tell(actor, phrase)
        if people := [one for one in listed if one.section != "things" and not (one in told and _is_as_it_began(one))]:
            self._list_people(actor, people)

    def _marks_names(self, actor: Entity) -> bool:
        """Then what the description names is not listed too."""
        return self.world[FOLLOWING] and not actor[NUMBERS]

    def _list_people(self, viewer: Entity, people: list[Entity]) -> None:
        groups: dict[Message | Prose, list[Entity]] = {}
        unnamed = set([one for one in people if one[MEMBER]][_MOST_PLAYERS_NAMED:])
        for one in sorted((one for one in people if one not in unnamed), key=lambda one: one[DEAD]):
            state = self.bodies if one[DEAD] else self.sleepers if one[ASLEEP] else occupation_of(one) or self.people
            # A "sleeping ogre" is not said to be asleep as well.
            starts = one.definition.values
            is_named_so = any(word in one.name.lower() for word in one[NAMED_WHILE]) and one.name == starts["name"]
            if is_named_so and starts.get((DEAD if one[DEAD] else ASLEEP).key):
                state = self.people if one[DEAD] or one[ASLEEP] else state
            groups.setdefault(state, []).append(one)
        for state, group in groups.items():
            if isinstance(state, Prose):
                self.tell(viewer, self.busy(people=group, doing=self.prose(state, group[0], actor=viewer)))
            else:
                self.tell(viewer, state(people=group))
        if unnamed:
            self.tell(viewer, self.crowd(count=len(unnamed)))

    @report(order="last")
    def list_exits(self, event: LookedEvent) -> None:
        around = surroundings(event.actor)
        is_the_end = around[ENDING] is not None and self.world[FOLLOWING]
        exits = around.ways(event.actor) if isinstance(around, Location) and not is_the_end else {}
        if ways := [self._way(name, way) for name, way in exits.items() if way.is_apparent]:
            self.tell(event.actor, self.exits(ways=ways))

    def _way(self, direction: str, way: Exit) -> Phrase:
        if way.door is None or not way.door.exists:
            return self.way(direction=direction)
        state = "open" if not way.door[CLOSED] else "closed" if way.door[OPENABLE] else "blocked"
        return self.way_with_door(direction=direction, door=way.door, state=state)
