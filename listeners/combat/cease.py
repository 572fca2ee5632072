from ...engine.bus import Listener, Report, check, effect, react
from ...engine.systems.combat.fight import TACTICS, characters_around, foe_of
from ...engine.systems.combat.morale import STOOD_DOWN
from ...engine.systems.minds.followers import FOLLOWS
from ...engine.world import Character
from ...events.combat.attack import AttackedEvent
from ...events.combat.cease import CeasedEvent, CeaseEvent
from ...events.combat.fight import DisengageChore, ProvokeEvent
from ...events.combat.morale import YieldedEvent
from ...events.crime.pay import Settlement
from ...events.minds.dismiss import DismissedEvent


def _fighting_for(leader: Character) -> list[Character]:
    return [one for one in characters_around(leader) if leader in (one, one[FOLLOWS]) and foe_of(one)]


class Cease(Listener):
    @check("{actor} [are] not in a fight")
    def someone_is_fighting(self, event: CeaseEvent) -> bool:
        return bool(_fighting_for(event.actor))

    @effect
    def cease(self, event: CeaseEvent) -> None:
        self._call_off(event.actor)

    @react
    def stop_with_the_leader(self, event: YieldedEvent | Settlement) -> None:
        if self.world[TACTICS]:
            self._call_off(event.actor, but=event.actor)

    @react
    def stop_when_told(self, event: DismissedEvent) -> None:
        if self.world[TACTICS] and foe_of(event.person) not in (None, event.actor):
            self._call_off(event.person)

    @check("{target} [have] been told not to fight")
    def target_has_not_stood_down(self, event: ProvokeEvent) -> bool:
        return not (event.target[STOOD_DOWN] and event.target[FOLLOWS])

    @react
    def take_up_arms_again(self, event: AttackedEvent) -> None:
        event.actor[STOOD_DOWN] = False

    def _call_off(self, leader: Character, but: Character | None = None) -> None:
        for one in _fighting_for(leader):
            if one is not but:
                self.delegate(DisengageChore(one))
                one[STOOD_DOWN] = one[FOLLOWS] is not None
                self.post(CeasedEvent(one))


class PlayerCease(Listener):
    ceased = Report(CeasedEvent, "{actor} [stop] fighting")
