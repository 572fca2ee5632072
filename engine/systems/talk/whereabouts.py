"""What a person knows of where things are: places, the people who live about, and what is fixed in plain view."""

from itertools import groupby

from ...narration import Message, Phrase
from ...world import Entity
from ...world.perception import can_see
from ...world.traits import CLOSED, FIXED, HIDDEN, NPC
from ..space.routes import route

# Nobody knows the country for more than so many steps around.
_FARTHEST = 12


class Whereabouts:
    this_place = Message("This is {place}")
    here = Message("{about} [are] right here")
    yours = Message("You have {about} yourself")
    way = Message("For {place}, go {legs}")
    found_at = Message("Look for {about} {place:at}. Go {legs}")
    leg = Message("{direction:exit}")
    two_legs = Message("{direction:exit} twice")
    long_leg = Message("{direction:exit} {count:words} times")
    then = Message("{first}, then {second}")

    @classmethod
    def of(cls, about: Entity, person: Entity, asker: Entity) -> Phrase | None:
        if about is person.place:
            return cls.this_place(place=about)
        if can_see(person, about) and can_see(asker, about):
            return (cls.yours if about.is_within(asker) else cls.here)(about=about)
        is_local = about.section == "locations" or about[FIXED] or about[NPC]
        if not is_local or not is_in_the_open(about) or not (way := way_to(about, person)):
            return None
        runs = [(direction, len(list(run))) for direction, run in groupby(way)]
        legs, *later = [
            {1: cls.leg, 2: cls.two_legs}.get(count, cls.long_leg)(direction=one, count=count) for one, count in runs
        ]
        for leg in later:
            legs = cls.then(first=legs, second=leg)
        if about.section == "locations":
            return cls.way(place=about, legs=legs)
        return cls.found_at(about=about, place=about.place, legs=legs)


def is_in_the_open(thing: Entity) -> bool:
    return thing.exists and not thing[HIDDEN] and not any(one[HIDDEN] or one[CLOSED] for one in thing.ancestors())


def way_to(to: Entity, person: Entity) -> list[str] | None:
    goal = to if to.section == "locations" else to.place
    way = route(person, person.place, goal) if person.place is not None and goal is not None else None
    return way if way and len(way) <= _FARTHEST else None
