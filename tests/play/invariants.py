"""What must hold after every turn, whatever was typed. Random play and the soak both use it."""

from collections import Counter

from questbus.engine.bus import DestroyedEvent, SpawnedEvent
from questbus.engine.narration.narrator import end_line
from questbus.engine.systems.matter.liquids import GAS, LIQUID, mixture_of
from questbus.engine.world import SLOT_TYPES, WORN
from questbus.events.liquids.amounts import DrainedEvent, WelledEvent
from questbus.events.session.load import LoadEvent
from questbus.events.session.new import NewEvent
from questbus.events.session.redo import RedoEvent
from questbus.events.session.undo import UndoEvent
from questbus.events.story.effects import ChangedEvent

TIME_TRAVEL = (UndoEvent, RedoEvent, LoadEvent, NewEvent)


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


def play_and_check(session, line, character):
    world = session.world
    before, snapshot = things_of(world), world.snapshot()
    fluids = fluids_of(world)
    turn = session.send(line, character)
    assert not session.bus.errors, (line, session.bus.errors)
    after = things_of(world)
    for thing in after:
        assert thing.parent is not None and thing.parent.exists, (line, thing)
        assert thing.parent.contents.count(thing) == 1, (line, thing)
        assert not any(holder is thing or depth > 200 for depth, holder in enumerate(thing.ancestors())), (line, thing)
    assert sum(one.section != "locations" for holder in world.entities.values() for one in holder.contents) == len(
        after
    )
    if not any(isinstance(event, TIME_TRAVEL) for event in turn.events):
        assert after - before <= {event.thing for event in turn.events if isinstance(event, SpawnedEvent)}, line
        assert before - after <= {event.thing for event in turn.events if isinstance(event, DestroyedEvent)}, line
        check_fluids(fluids, fluids_of(world), turn.events, line)
    for one in world.characters.values():
        assert one.has_room_for(), (line, one)
        worn = [thing for thing in one.contents if thing[WORN] is not None]
        assert len({thing[WORN] for thing in worn}) == len(worn), (line, one)
        assert all(SLOT_TYPES[thing[WORN]] is thing.type for thing in worn), (line, one)
    if not turn.ok and len(turn.events) <= 1:
        assert world.snapshot() == snapshot, line
    assert turn.text, line
    for _, text in session.bus.output:
        assert all(end_line(one) == one for one in text.split("\n")), (line, text)
    assert "{" not in turn.text or "{" in line or "help" in line.lower(), (line, turn.text)
    return turn
