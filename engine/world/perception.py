"""What a character can see and touch."""

from .entity import Entity, those_with
from .fields import Field
from .item import WORN
from .location import Location
from .tops import ATOP, on_top
from .traits import BURNING, CLOSED, DARK, DEAD, DISPLAYS, GLOWING, GROPES, HELD, HIDDEN, TRANSPARENT

# What it last handled in a place that can be dark, and can find again by touch.
HANDLED: Field[tuple[Entity, ...]] = Field("handled", (), on="characters", until_moved=True)


def is_opaque(holder: Entity) -> bool:
    return holder[CLOSED] and not holder[TRANSPARENT]


def surroundings(entity: Entity) -> Entity:
    """The farthest that it can see out to: its location, or something shut around it."""
    while entity.section != "locations" and (holder := entity._parent) is not None:
        held, entity = entity, holder
        if entity.section == "locations" or (is_opaque(entity) and not held[ATOP]):
            break
    return entity


def is_lit(entity: Entity) -> bool:
    """Whether there is light where it is."""
    around = surroundings(entity)
    if around.section == "locations" or DARK.key in around.definition.values:
        dark = around[DARK]
        if dark is None or not dark.holds({"self": around, "actor": entity}):
            return True
    waiting = [around]
    while waiting:
        thing = waiting.pop()
        if thing[BURNING] or thing[GLOWING]:
            return True
        if thing is around or not is_opaque(thing):
            waiting += (inner for inner in thing._contents if inner.section != "locations")
        else:
            waiting += on_top(thing)
    return False


def shown(holder: Entity, viewer: Entity) -> list[Entity]:
    """What a viewer can see directly in, on or about a holder, given light."""
    things = holder._contents
    if holder is viewer:
        return [thing for thing in things if thing.section != "locations"]
    if holder.section == "characters" and not (holder[DISPLAYS] or holder[DEAD]):
        things = [thing for thing in things if thing[WORN] is not None or thing[HELD] or thing.matches("scenery")]
        if not things:
            return things
    elif is_opaque(holder) and not viewer.is_within(holder):
        things = on_top(holder)
    hidden = set(those_with(HIDDEN, things))
    return [thing for thing in things if thing.section != "locations" and (thing not in hidden or thing is viewer)]


def doors(place: Entity) -> list[Entity]:
    """The doors of a place's exits. Each stands on one side, and is seen from both."""
    if not isinstance(place, Location):
        return []
    return [door for way in place.exits.values() if (door := way.door) and door.exists and not door[HIDDEN]]


def beyond(door: Entity, place: Entity | None) -> list[Entity]:
    """Where it leads from this place: nowhere, unless it hangs in one of the exits."""
    exits = place.exits.values() if isinstance(place, Location) else ()
    return [way.to for way in exits if way.door is door and way.to is not None]


def visible(viewer: Entity) -> list[Entity]:
    """All that a viewer perceives, each holder before its contents. In the dark that is what it can feel."""
    if (world := viewer.world) is None:
        return _visible(viewer)
    # The parser, the checks and the page all ask.
    version, last, found = world.sight
    if last is not viewer or version != world.version:
        world.sight = version, last, found = world.version, viewer, _visible(viewer)
    return found.copy()


def _visible(viewer: Entity) -> list[Entity]:
    around = surroundings(viewer)
    found = [door for door in doors(around) if door._parent is not around]
    if is_lit(viewer) or viewer[GROPES]:
        found += [around] if around.section != "locations" else []
    else:
        found += [holder for holder in viewer.ancestors() if holder.section != "locations"]
        found += [*(door for door in doors(around) if door._parent is around), viewer]
        found += [one for one in viewer[HANDLED] if one not in found and _lies_to_hand(one, viewer)]
        around = viewer
    waiting = shown(around, viewer)[::-1]
    while waiting:
        found.append(thing := waiting.pop())
        if thing._contents:
            waiting += shown(thing, viewer)[::-1]
    return found


def _lies_to_hand(thing: Entity, viewer: Entity) -> bool:
    holder = thing._parent
    if holder is None or not thing.exists or thing.is_within(viewer) or surroundings(thing) is not surroundings(viewer):
        return False
    return thing in shown(holder, viewer)


def can_see(viewer: Entity, thing: Entity) -> bool:
    holder = thing._parent
    if holder is viewer or thing is viewer:
        return True
    if holder is viewer._parent and holder is not None and not thing[HIDDEN] and is_lit(viewer):
        return True
    return thing is viewer.place or thing in visible(viewer)


def barrier(actor: Entity, thing: Entity) -> Entity | None:
    """The closed thing that stands between an actor and what it would touch, if any."""
    if thing._parent is actor or thing._parent is actor._parent:
        return None
    for inner, outer in ((thing, actor), (actor, thing)):
        held = inner
        for holder in inner.ancestors():
            if holder[CLOSED] and not held[ATOP] and holder is not outer and not outer.is_within(holder):
                return holder
            held = holder
    return None
