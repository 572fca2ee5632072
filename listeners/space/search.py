from ...engine.bus import Listener, Message, check, effect, report, step
from ...engine.narration.prose import PROSE
from ...engine.script.awaited import authored_rules
from ...engine.systems.items.looks import YIELDED
from ...engine.systems.physics.terrain import BURIED
from ...engine.systems.places.listing import Listing
from ...engine.systems.space.hiding import CONCEALMENT
from ...engine.systems.stats.skills import skill
from ...engine.systems.talk.small_talk import DETAILS
from ...engine.world import Entity, Location
from ...engine.world.manner import manner_of
from ...engine.world.perception import is_lit, shown, surroundings
from ...engine.world.tops import inside
from ...engine.world.traits import CLOSED, CONTAINER, DEAD, FIXED, HIDDEN, SUPPORTER, UNLISTED
from ...events.items.open import OpenedEvent, OpenEvent
from ...events.skills.practise import PractiseEvent
from ...events.space.search import DiscoveredEvent, SearchedEvent, SearchEvent

SEARCHING = "searching"


def _hidden_about(holder: Entity) -> list[Entity]:
    doors = [way.door for way in holder.exits.values() if way.door] if isinstance(holder, Location) else []
    return [
        thing
        for thing in dict.fromkeys((*holder.contents, *doors))
        if thing.exists and thing[HIDDEN] and not thing[BURIED]
    ]


def _only_covers(holder: Entity) -> bool:
    return holder.section == "things" and not holder[CONTAINER] and not holder[SUPPORTER]


class Search(Listener):
    @check("It is too dark to search")
    def there_is_light(self, event: SearchEvent) -> bool:
        return is_lit(event.actor)

    @check("{item} would not stand for that")
    def item_is_no_living_other(self, event: SearchEvent) -> bool:
        item = event.item
        return item is None or item is event.actor or item.section != "characters" or item[DEAD]

    @step
    def open_it(self, event: SearchEvent) -> OpenEvent | None:
        item, is_outside = event.item, self.world[DETAILS] and manner_of(event).relation in ("under", "behind")
        is_shut = item is not None and item[CONTAINER] and item[CLOSED]
        # That mere scenery is shut is only a guess.
        is_shut = is_shut and not (item and self.world[DETAILS] and item[UNLISTED] and not item.contents)
        return OpenEvent(event.actor, item) if item is not None and is_shut and not is_outside else None

    @effect
    def search(self, event: SearchEvent) -> None:
        actor, holder = event.actor, event.item or surroundings(event.actor)
        rank = skill(actor, SEARCHING)
        found = [thing for thing in _hidden_about(holder) if thing is not actor and thing[CONCEALMENT] <= rank]
        for thing in found:
            thing[HIDDEN] = False
            # What lay under a rug does not leave with the rug.
            if holder.parent is not None and _only_covers(holder) and not thing[FIXED]:
                self.move(thing, holder.parent)
        self.post(SearchedEvent(actor, holder, tuple(found)))
        for thing in found:
            self.post(DiscoveredEvent(actor, thing))
            self.attempt(PractiseEvent(actor, SEARCHING))


class PlayerSearch(Listener):
    found = Message("{actor} [search] {where} and [find] {found:a}")
    nothing = Message("{actor} [search] {where} and [find] nothing hidden")
    searched = Message("{actor} [search] {where}")
    around = Message("all around")

    @report
    def confirm(self, event: SearchedEvent) -> None:
        is_a_place = event.holder.section == "locations"
        # Opening it has just told what it holds.
        if (
            self.world[PROSE]
            and not event.found
            and inside(event.holder)
            and self.latest(OpenedEvent, item=event.holder)
        ):
            return
        where = self.around() if is_a_place else event.holder
        plain = [] if is_a_place or event.found else list(Listing(event.actor).within([event.holder]))
        is_a_body = self.world[PROSE] and event.holder.section == "characters" and event.holder[DEAD]
        if is_a_body and (on_a_body := shown(event.holder, event.actor)):
            self.announce(self.found(where=where, found=on_a_body), event)
            return
        # An author's rule may be about to tell of a find.
        is_open = plain or (authored_rules(event.holder, SearchEvent, SearchedEvent) and not event.holder[YIELDED])
        in_vain = self.searched if self.world[PROSE] and is_open else self.nothing
        self.announce((self.found if event.found else in_vain)(where=where), event)
        for phrase in plain:
            self.tell(event.actor, phrase)
