from ...engine.bus import Listener, Message, Report, check, effect, report
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.crime.law import THEFT
from ...engine.systems.crime.stealth import PICKPOCKETING
from ...engine.systems.items.gold import pay
from ...engine.systems.minds.awareness import ASLEEP, UNSEEN_BY
from ...engine.world import Chance, Character
from ...events.crime.crime import CommitChore
from ...events.crime.pickpocket import CaughtEvent, LiftedEvent, PickpocketEvent
from ...events.crime.steal import MarkStolenChore
from ...events.skills.practise import PractiseEvent

_MONEY = ("", "gold", "purse", "money", "coins")


class Pickpocket(Listener):
    @check("{person} [have] no pocket to pick")
    def person_is_another_alive(self, event: PickpocketEvent) -> bool:
        return is_alive(event.person) and event.person is not event.actor

    @check("There is no time for that in a fight")
    def nobody_is_fighting(self, event: PickpocketEvent) -> bool:
        return foe_of(event.actor) is None and foe_of(event.person) is None

    @check("{actor} [have] no room for anything more")
    def inventory_has_room(self, event: PickpocketEvent) -> bool:
        return event.prize is None or event.actor.has_room_for(event.prize)

    @effect
    def pickpocket(self, event: PickpocketEvent) -> None:
        actor, person, prize = event.actor, event.person, event.prize
        assert isinstance(person, Character)
        if Chance(actor).percent(event.odds):
            gold = person.gold if prize is None and event.wanted.lower().removeprefix("the ") in _MONEY else 0
            pay(gold, person, actor)
            self.post(LiftedEvent(actor, person, prize, gold))
            if prize is not None:
                self.move(prize, actor)
                self.delegate(MarkStolenChore(actor, prize, person))
        else:
            person[ASLEEP] = False
            actor[UNSEEN_BY] = frozenset()
            self.post(CaughtEvent(actor, person))
            self.delegate(CommitChore(actor, THEFT, person, caught=True))
        self.attempt(PractiseEvent(actor, PICKPOCKETING, 2))


class PlayerPickpocket(Listener):
    lifted = Message("{actor} [lift] {item:a} from {person}")
    purse = Message("{actor} [lift] {gold} gold from {person}")
    nothing = Message("{actor:s} fingers find nothing of the sort on {person}")
    empty = Message("{person:s} pockets are empty")
    caught = Report(CaughtEvent, "{person} [catch] {actor:s} hand in {person:their} pocket")

    @report
    def confirm(self, event: LiftedEvent) -> None:
        nothing = self.nothing if event.person.inventory or event.person.gold else self.empty
        self.tell(event.actor, self.lifted() if event.item else self.purse() if event.gold else nothing(), event)
