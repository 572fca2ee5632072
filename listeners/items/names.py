"""A sleeping dog that wakes is a dog, and a mug of ale that is drained is a mug."""

import re

from ...engine.bus import Action, Listener, SpawnedEvent, effect, react, report
from ...engine.narration.english import article_of
from ...engine.script.awaited import is_ruled
from ...engine.systems.aftermath.descriptions import FOLLOWING
from ...engine.systems.items.looks import DISTURBED, NAMED_WHILE, YIELDED
from ...engine.world import Entity, those_with
from ...engine.world.traits import ALIASES
from ...events.combat.health import DiedEvent, HealedEvent
from ...events.crime.pickpocket import CaughtEvent
from ...events.items.close import ClosedEvent
from ...events.items.lock import LockedEvent
from ...events.items.open import OpenedEvent
from ...events.items.take import TakenEvent
from ...events.items.unlock import UnlockedEvent
from ...events.liquids.amounts import DrainedEvent, WelledEvent
from ...events.liquids.fill import FilledEvent
from ...events.liquids.pour import PouredEvent
from ...events.minds.schedule import SettledEvent
from ...events.minds.wake import WokeEvent
from ...events.notice.errands import SendChore
from ...events.physics.force import HeavedEvent, LandedEvent
from ...events.physics.ties import HauledEvent, UnlashedEvent
from ...events.story.effects import SpawnEvent, TaggedEvent, UntaggedEvent

Handled = OpenedEvent | ClosedEvent | LockedEvent | UnlockedEvent | WokeEvent | TaggedEvent | UntaggedEvent
# Each of these may come of a sleeper's waking, or going to sleep, without a word.
Stirred = UnlashedEvent | CaughtEvent | SettledEvent | DiedEvent
Flowed = DrainedEvent | WelledEvent | FilledEvent | PouredEvent


class TrueNames(Listener):
    @react
    def keep_names_true(self, event: Handled | Stirred | Flowed | HealedEvent) -> None:
        for thing in event.entities():
            if thing[NAMED_WHILE] and thing.exists:
                _rename(thing)

    @report(order="first")
    def rename_before_telling(self, event: UnlockedEvent | ClosedEvent) -> None:
        """Or it would be "the locked door" that is told of."""
        if event.item[NAMED_WHILE]:
            _rename(event.item)

    @react
    def rename_what_comes_up_full(self, event: HauledEvent) -> None:
        for thing in those_with(NAMED_WHILE, event.things):
            _rename(thing)

    @react
    def forget_where_it_lay(self, event: TakenEvent | LandedEvent | HeavedEvent) -> None:
        thing = event.thing if isinstance(event, LandedEvent) else event.item
        if thing[NAMED_WHILE] and thing.exists:
            thing[DISTURBED] = True
            _rename(thing)

    @react
    def note_what_gave_it_up(self, event: SpawnedEvent) -> None:
        is_by_a_rule = self.world[FOLLOWING] and self.latest(SpawnEvent) is not None
        deed = self.latest(Action, actor=self.world.cause) if is_by_a_rule else None
        for thing in deed.things() if deed else ():
            if thing.exists and thing.section == "things" and is_ruled(thing) and thing is not event.thing:
                thing[YIELDED] = True

    @effect(order="first")
    def rename_before_setting_off(self, chore: SendChore) -> None:
        """A fright or a shout wakes a sleeper and sends it off at once, and it is told of by its waking name."""
        if chore.person[NAMED_WHILE]:
            _rename(chore.person)


def _rename(thing: Entity) -> None:
    name = whole = thing.definition.values["name"]
    # A name that a rule has given it is left alone.
    if thing.name != whole and whole not in thing[ALIASES]:
        return
    for words, condition in thing[NAMED_WHILE].items():
        if not condition.holds({"self": thing}):
            name = re.sub(rf"(?i)(?<!\S){re.escape(words)}(?![\w-]),? ?", "", name).strip() or name
    if name != whole:
        name = re.sub(r"^an? (.+)", lambda rest: f"{article_of(rest[1])} {rest[1]}", name)
    aliases = tuple(one for one in thing[ALIASES] if one != whole)
    # A character's name is read-only to packs and programs, so it is written by its key.
    thing.set(Entity.name.key, name)
    thing[ALIASES] = aliases if name == whole else (*aliases, whole)
