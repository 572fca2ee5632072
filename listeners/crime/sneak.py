from ...engine.bus import Listener, Message, check, effect, react, report
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.crime.stealth import STEALTH, chance_to_elude
from ...engine.systems.minds.awareness import COVER, SNEAKING, UNSEEN_BY, company_of, is_alert
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.world import Chance, Character
from ...events.combat.attack import AttackedEvent
from ...events.crime.sneak import EludedEvent, SneakedEvent, SneakEvent
from ...events.gear.status import StatusShownEvent
from ...events.minds.wake import WokeEvent
from ...events.places.go import ArrivedEvent, GoEvent
from ...events.skills.practise import PractiseEvent
from ...events.space.sound import SoundedEvent
from ...events.talk.address import Address
from ...events.trade.buy import BoughtEvent
from ...events.trade.sell import SoldEvent

# It is harder to slip from the sight of someone who is already looking.
_IN_PLAIN_VIEW = 0.5


class Sneak(Listener):
    @check("{actor} [are] not sneaking")
    def there_is_something_to_stop(self, event: SneakEvent) -> bool:
        return not event.stop or event.actor[SNEAKING]

    @check('{actor} [are] already sneaking. To walk openly, type "stop sneaking"')
    def actor_is_not_already_sneaking(self, event: SneakEvent) -> bool:
        return event.stop or not event.actor[SNEAKING]

    @check("There is no hiding in the middle of a fight")
    def actor_is_not_fighting(self, event: SneakEvent) -> bool:
        return event.stop or foe_of(event.actor) is None

    @effect
    def sneak(self, event: SneakEvent) -> None:
        self._set(event.actor, not event.stop)
        if not event.stop:
            self._elude(event.actor, company_of(event.actor), _IN_PLAIN_VIEW)

    @effect(order="early")
    def go_slowly(self, event: GoEvent) -> None:
        if event.actor[SNEAKING]:
            self.spend(1)

    @react(order="earlier")
    def slip_past(self, event: ArrivedEvent | WokeEvent) -> None:
        newcomer = event.actor if isinstance(event, ArrivedEvent) else event.person
        if newcomer[SNEAKING]:
            self._elude(newcomer, company_of(newcomer))
            return
        for player in self.audience.players_in(newcomer.place):
            if player[SNEAKING]:
                self._elude(player, [newcomer])

    @react
    def break_cover(self, event: AttackedEvent | Address | BoughtEvent | SoldEvent | SoundedEvent) -> None:
        one = event.thing if isinstance(event, SoundedEvent) else event.actor
        is_a_lure = isinstance(event, SoundedEvent) and one[COVER] is not None and not company_of(one)
        if isinstance(one, Character) and one[SNEAKING] and not is_a_lure:
            self._set(one, False)

    def _set(self, actor: Character, is_sneaking: bool) -> None:
        actor[SNEAKING], actor[UNSEEN_BY] = is_sneaking, frozenset()
        self.post(SneakedEvent(actor, not is_sneaking))

    def _elude(self, actor: Character, people: list[Character], ease: float = 1) -> None:
        watchers = [one for one in people if is_alert(one) and one[FOLLOWS] is not actor]
        fooled = [one for one in watchers if Chance(actor).percent(ease * chance_to_elude(actor, one))]
        actor[UNSEEN_BY] = actor[UNSEEN_BY].difference(watchers).union(fooled)
        if watchers:
            self.post(EludedEvent(actor, tuple(fooled), tuple(one for one in watchers if one not in fooled)))
            self.attempt(PractiseEvent(actor, STEALTH))


class PlayerSneak(Listener):
    started = Message("{actor} [keep] to the shadows")
    stopped = Message("{actor} [step] out of the shadows")
    fooled = Message("{fooled} [have] not noticed {actor}")
    spotted = Message("{aware} [notice] {actor}")
    status = Message("{actor} [are] sneaking")

    @report
    def confirm(self, event: SneakedEvent) -> None:
        self.tell(event.actor, self.stopped() if event.stop else self.started(), event)

    @report
    def tell_who_has_noticed(self, event: EludedEvent) -> None:
        for message, people in ((self.fooled, event.fooled), (self.spotted, event.aware)):
            if people:
                self.tell(event.actor, message(), event)

    @report(after="surroundings")
    def show(self, event: StatusShownEvent) -> None:
        if event.actor[SNEAKING]:
            self.tell(event.actor, self.status(), event)
