"""What a shared world has in place of undo, saves and a final death."""

from ...engine.bus import ConnectedEvent, DisconnectedEvent, Listener, Message, check, react, report
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.story.players import MEMBER, REVIVE_AT, starting_point
from ...engine.world import Character
from ...engine.world.perception import is_lit
from ...engine.world.traits import BURNING, DEAD
from ...engine.world.world import OUTCOME
from ...events.combat.fight import PacifyEvent
from ...events.combat.health import DiedEvent, ReviveEvent
from ...events.places.look import LookedEvent
from ...events.session.load import LoadEvent
from ...events.session.new import NewEvent
from ...events.session.quit import QuitEvent
from ...events.session.redo import RedoEvent
from ...events.session.save import SaveEvent
from ...events.session.saves import SavesEvent
from ...events.session.switch import SwitchEvent
from ...events.session.undo import UndoEvent
from ...events.story.ending import EndedEvent
from ...events.talk.address import Address
from ...events.talk.bribe import BribeEvent


class Company(Listener):
    only_for = "shared"

    @check("Others share this world, so it cannot be turned back or replaced", order="first")
    def world_is_not_shared(self, event: UndoEvent | RedoEvent | LoadEvent | NewEvent) -> bool:
        return False

    @check("In a shared world each player has one character", order="first")
    def characters_are_not_shared(self, event: SwitchEvent) -> bool:
        return False

    @check("A shared world is kept as it goes, and has no named saves", order="first")
    def saves_are_not_shared(self, event: SaveEvent | SavesEvent) -> bool:
        return False

    @check('{person:name} is a player. To talk, use "say" or "tell {person:name}"', before="early")
    def person_is_no_player(self, event: Address) -> bool:
        return not event.person[MEMBER] or event.person is event.actor or isinstance(event, BribeEvent)

    @check("There is no leaving in the middle of a fight")
    def actor_is_free_to_leave(self, event: QuitEvent) -> bool:
        return foe_of(event.actor) is None

    @react(order="last")
    def come_back_from_death(self, event: DiedEvent) -> None:
        if event.target[MEMBER] and event.target[DEAD]:
            self._come_back(event.target)

    @react(order="last")
    def come_back_from_a_loss(self, event: EndedEvent) -> None:
        if event.actor is not None and event.actor[OUTCOME] == "lost" and event.actor.parent is not None:
            event.actor[OUTCOME] = None
            self._come_back(event.actor)

    def _come_back(self, player: Character) -> None:
        self.attempt(ReviveEvent(player))
        self.attempt(PacifyEvent(player))
        player[BURNING] = False
        if (haven := self.world[REVIVE_AT] or starting_point(player)) is not None:
            self.move(player, haven)


class PlayerCompany(Listener):
    only_for = "shared"

    joins = Message("{actor:name} joins the game")
    leaves = Message("{actor:name} leaves the game")
    welcome = Message("Welcome back, {actor:name}")

    @report
    def tell_of_coming_and_going(self, event: ConnectedEvent | DisconnectedEvent) -> None:
        actor, is_coming = event.actor, isinstance(event, ConnectedEvent)
        others = (one for one in self.audience.witnesses(actor) if one is not actor)
        self.audience.tell_all(others, self.joins() if is_coming else self.leaves(), event)
        if isinstance(event, ConnectedEvent) and not event.is_new:
            self.tell(actor, self.welcome(), event)
            self.post(LookedEvent(actor, is_lit(actor)))
