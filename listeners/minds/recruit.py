from ...engine.bus import Listener, Message, Verdict, check, effect, react, report
from ...engine.systems.combat.fight import MEEK, foe_of
from ...engine.systems.items.gold import pay
from ...engine.systems.minds.awareness import company_of, is_alert, people_in
from ...engine.systems.minds.followers import FOLLOWS, STAYS, WAGE
from ...engine.systems.talk.regard import DEVOTION, LIKING, regard
from ...engine.world import WORN, Entity
from ...engine.world.traits import DISPLAYS, HELD, NPC
from ...events.combat.attack import AttackedEvent
from ...events.combat.fight import ProvokedEvent, ProvokeEvent
from ...events.combat.flee import FleeEvent
from ...events.minds.dismiss import DismissedEvent
from ...events.minds.recruit import RecruitedEvent, RecruitEvent
from ...events.places.examine import ExaminedEvent
from ...events.places.go import GoEvent, WentEvent


def _wage(event: RecruitEvent) -> int | None:
    """None if no gold will do. Someone with a wage goes for less than devotion."""
    person = event.person
    if person[FOLLOWS] is event.actor or regard(person, event.actor) >= (LIKING if person[WAGE] else DEVOTION):
        return 0
    return person[WAGE] or None


class Recruit(Listener):
    unwilling = Message("{person} [do] not think well enough of {actor} for that")
    too_dear = Message("{person} [want] {wage} gold, and {actor} [have] {actor.gold}")

    @check("{person} [make] {person:their} own choices")
    def person_is_not_a_player(self, event: RecruitEvent) -> bool:
        return event.person[NPC] and not self.audience.is_played(event.person)

    @check("{person} [are] already following someone")
    def person_is_free(self, event: RecruitEvent) -> bool:
        person = event.person
        return person[FOLLOWS] is None or (person[FOLLOWS] is event.actor and person[STAYS])

    @check()
    def person_is_willing(self, event: RecruitEvent) -> Verdict:
        wage = _wage(event)
        return self.unwilling() if wage is None else event.actor.gold >= wage or self.too_dear(wage=wage)

    @effect
    def recruit(self, event: RecruitEvent) -> None:
        actor, person, wage = event.actor, event.hearer, _wage(event) or 0
        pay(wage, actor, person)
        person[FOLLOWS], person[STAYS] = actor, False
        self.post(RecruitedEvent(actor, person, wage))

    @react
    def keep_up(self, event: WentEvent) -> None:
        for one in people_in(event.origin):
            if one[FOLLOWS] is event.actor and not one[STAYS] and is_alert(one):
                self.attempt((FleeEvent if foe_of(one) else GoEvent)(one, event.direction))

    @react(order="earlier")
    def take_sides(self, event: AttackedEvent | ProvokedEvent) -> None:
        actor, target = (event.actor, event.target) if isinstance(event, AttackedEvent) else (event.target, event.foe)
        if target[FOLLOWS] is actor:
            target[FOLLOWS] = None
            self.post(DismissedEvent(actor, target, False))
        for leader, enemy in ((actor, target), (target, actor)):
            for one in company_of(leader):
                if (
                    one[FOLLOWS] is leader
                    and is_alert(one)
                    and not one[MEEK]
                    and one is not enemy
                    and foe_of(one) is None
                ):
                    self.attempt(ProvokeEvent(one, enemy))


class PlayerRecruit(Listener):
    recruited = Message("{person} [fall] in behind {actor}")
    hired = Message("{person} [take] {wage} gold and [fall] in behind {actor}")
    for_hire = Message("{item} can be hired for {item.wage} gold")
    carrying = Message("{item} [carry] {things:a}")

    @report
    def confirm(self, event: RecruitedEvent) -> None:
        self.announce(self.hired() if event.wage else self.recruited(), event)

    @report(after="contents")
    def describe(self, event: ExaminedEvent) -> None:
        one = event.item
        if one[WAGE] and one[FOLLOWS] is None and is_alert(one):
            self.tell(event.actor, self.for_hire(), event)
        elif one[FOLLOWS] is event.actor and is_alert(one) and (things := _packed(one)):
            self.tell(event.actor, self.carrying(things=things), event)


def _packed(one: Entity) -> list[Entity]:
    return [] if one[DISPLAYS] else [thing for thing in one.contents if thing[WORN] is None and not thing[HELD]]
