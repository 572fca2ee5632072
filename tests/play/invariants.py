"""What must hold after every turn, whatever was typed. Random play and the soak both use it."""

from collections import Counter

from questbus.engine.bus import DestroyedEvent, SpawnedEvent
from questbus.engine.bus.events import event_name
from questbus.engine.narration.narrator import end_line
from questbus.engine.systems.items.ownership import OWNER, THIEF
from questbus.engine.systems.matter.liquids import GAS, LIQUID, mixture_of
from questbus.engine.systems.story.players import AWAY
from questbus.engine.world import SLOT_TYPES, WORN
from questbus.engine.world.traits import GOLD
from questbus.events.liquids.amounts import DrainedEvent, WelledEvent
from questbus.events.session.load import LoadEvent
from questbus.events.session.new import NewEvent
from questbus.events.session.redo import RedoEvent
from questbus.events.session.undo import UndoEvent
from questbus.events.story.effects import ChangedEvent

TIME_TRAVEL = (UndoEvent, RedoEvent, LoadEvent, NewEvent)
DISOWNED = set()
GOLD_SOURCES = {"restock"}
GOLD_SINKS = {"claim", "upkeep", "upkeep_due", "destroyed", "renewed"}


def things_of(world):
    return {one for one in world.entities.values() if one.exists and one.section in ("things", "characters")}


def fluids_of(world):
    """The millilitres of each liquid and gas that there are."""
    total = Counter()
    for one in world.entities.values():
        if one.exists and (one[LIQUID] or one[GAS]):
            total.update(mixture_of(one))
    return total


def check_fluids(before, after, events, line):
    """Only an event, or a pack that sets an amount outright, changes how much there is."""
    if any(isinstance(event, ChangedEvent) and event.name in ("liquid", "gas", "capacity") for event in events):
        return
    for event in events:
        if isinstance(event, WelledEvent | DrainedEvent):
            before[event.fluid] += event.millilitres * (1 if isinstance(event, WelledEvent) else -1)
    assert before == after, line


def gold_of(world):
    return {one: one[GOLD] for one in world.entities.values() if one.exists and one[GOLD]}


def check_gold(before, after, events, line):
    """Gold only changes hands, but for what the world at large pays or takes, and what is made or lost with a thing."""
    assert all(gold > 0 for gold in after.values()), line
    if any(isinstance(event, ChangedEvent) and event.name == "gold" for event in events):
        return
    made = sum(one.thing.definition.values.get(GOLD.key, 0) for one in events if isinstance(one, SpawnedEvent))
    gained = sum(after.values()) - sum(before.values()) - made
    kinds = {event_name(type(event)) for event in events}
    assert gained <= 0 or kinds & GOLD_SOURCES, (line, gained, kinds)
    assert gained >= 0 or kinds & GOLD_SINKS, (line, gained, kinds)


def check_owners(before, events, line):
    """A thing changes owner only by an event that names it or what holds it, and only what is owned can be stolen."""
    named = {one for event in events for one in event.entities()}
    DISOWNED.update(event.item.uid for event in events if type(event).__name__ == "FoistedEvent")
    DISOWNED.update(one.thing.uid for one in events if type(one).__name__ == "ChangedEvent" and one.name == "owner")
    for thing, owner in before.items():
        if thing.exists:
            holders = (one for one in thing.ancestors() if one.section == "things")
            assert thing[OWNER] is owner or not named.isdisjoint((thing, *holders)), (line, thing)
            # What is planted on someone, or given up by a pack's effect, looks stolen though nobody owns it.
            assert thing[THIEF] is None or thing[OWNER] not in (None, thing[THIEF]) or thing.uid in DISOWNED, line


def play_and_check(session, line, character):
    """With no character, the turn is a tick of a shared world."""
    world = session.world
    before, snapshot = things_of(world), world.snapshot()
    fluids, gold, owners = fluids_of(world), gold_of(world), {thing: thing[OWNER] for thing in before}
    turn = session.tick() if character is None else session.send(line, character)
    assert not session.bus.errors, (line, session.bus.errors)
    after = things_of(world)
    for thing in after:
        if thing.parent is None and thing[AWAY] is not None:
            continue
        assert thing.parent is not None and thing.parent.exists, (line, thing)
        assert thing.parent.contents.count(thing) == 1, (line, thing)
        assert not any(holder is thing or depth > 200 for depth, holder in enumerate(thing.ancestors())), (line, thing)
    held = sum(one.section != "locations" for holder in world.entities.values() for one in holder.contents)
    assert held == sum(thing.parent is not None for thing in after), line
    if not any(isinstance(event, TIME_TRAVEL) for event in turn.events):
        assert after - before <= {event.thing for event in turn.events if isinstance(event, SpawnedEvent)}, line
        assert before - after <= {event.thing for event in turn.events if isinstance(event, DestroyedEvent)}, line
        check_fluids(fluids, fluids_of(world), turn.events, line)
        check_gold(gold, gold_of(world), turn.events, line)
        check_owners(owners, turn.events, line)
    for one in world.characters.values():
        assert one.has_room_for(), (line, one)
        worn = [thing for thing in one.contents if thing[WORN] is not None]
        assert len({thing[WORN] for thing in worn}) == len(worn), (line, one)
        assert all(SLOT_TYPES[thing[WORN]] is thing.type for thing in worn), (line, one)
    if not turn.ok and len(turn.events) <= 1:
        assert world.snapshot() == snapshot, line
    assert turn.text or character is None, line
    for _, text in session.bus.output:
        assert all(end_line(one) == one for one in text.split("\n")), (line, text)
    assert "{" not in turn.text or "{" in line or "help" in line.lower(), (line, turn.text)
    return turn
