from ...engine.bus import Action, Listener, Message, Report, Verdict, check, effect, report, step
from ...engine.systems.combat.dressings import DRESSING, can_bind
from ...engine.systems.combat.fight import assailants
from ...engine.systems.combat.health import is_alive
from ...engine.systems.stats.body import WOUNDS, parts_called
from ...engine.systems.stats.skills import skill
from ...engine.world import Chance, Character, Entity
from ...events.combat.treat import MistreatedEvent, TreatedEvent, TreatEvent
from ...events.items.take import TakeEvent
from ...events.skills.practise import PractiseEvent

# The minutes that it takes, and the chance that it works before skill.
_WITH_A_DRESSING, _WITH_CLOTH, _WITH_NOTHING = (5, 100), (15, 75), (60, 35)


class Treat(Listener):
    unwounded = Message("{target} [have] no wound to treat. Health comes back with rest, or by a potion or a spell")
    sound_part = Message("{target} [have] no wounded {part}")

    @check("{target} [are] past treating")
    def target_is_not_dead(self, event: TreatEvent) -> bool:
        return is_alive(event.target) or not isinstance(event.target, Character)

    @check()
    def there_is_a_wound(self, event: TreatEvent) -> Verdict:
        return bool(_wound(event)) or (self.sound_part() if event.part else self.unwounded())

    @check("There is no time for that in a fight")
    def nobody_is_under_attack(self, event: TreatEvent) -> bool:
        return not (assailants(event.actor) or assailants(event.target))

    @check("{item} cannot bind a wound")
    def item_can_bind_a_wound(self, event: TreatEvent) -> bool:
        return event.item is None or can_bind(event.item)

    @step
    def get_it_ready(self, event: TreatEvent) -> Action | None:
        item = _item(event)
        return None if item is None else TakeEvent.to_hand(event.actor, item)

    @effect
    def treat(self, event: TreatEvent) -> None:
        actor, target, part, item = event.actor, event.target, _wound(event), _item(event)
        assert isinstance(target, Character)
        minutes, odds = _WITH_NOTHING if item is None else _WITH_A_DRESSING if item[DRESSING] else _WITH_CLOTH
        self.spend(minutes - event.minutes)
        if Chance(actor).percent(odds + skill(actor, "medicine")):
            target[WOUNDS] = tuple(one for one in target[WOUNDS] if one != part)
            self.post(TreatedEvent(actor, target, part, item))
            if item is not None:
                self.destroy(item)
        else:
            self.post(MistreatedEvent(actor, target, part))
        self.attempt(PractiseEvent(actor, "medicine"))


def _wound(event: TreatEvent) -> str:
    meant = parts_called(event.target, event.part)
    return next((part for part in event.target[WOUNDS] if not event.part or part in meant), "")


def _item(event: TreatEvent) -> Entity | None:
    return event.item or next((thing for thing in event.actor.inventory if thing[DRESSING]), None)


class PlayerTreat(Listener):
    bound = Message("{actor} [bind] {target:s} {part} with {item}, and it is sound again")
    tended = Message("{actor} [tend] {target:s} {part} for an hour, and it is sound again")
    failed = Report(MistreatedEvent, "{actor} [tend] {target:s} {part}, but it is no better")

    @report
    def confirm(self, event: TreatedEvent) -> None:
        self.announce(self.tended() if event.item is None else self.bound(), event)
