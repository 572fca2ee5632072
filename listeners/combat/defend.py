from ...engine.bus import Listener, Report, check, effect, step
from ...engine.systems.combat.stances import STANCE
from ...engine.systems.combat.weapons import SHIELD, can_hold
from ...engine.systems.stats.body import hands_of
from ...engine.world.traits import HELD
from ...events.combat.defend import BlockEvent, BracedEvent, DefendEvent
from ...events.combat.hold import HoldEvent


class Defend(Listener):
    @check("{actor} [have] no sound arm to block with")
    def actor_has_an_arm(self, event: BlockEvent) -> bool:
        return hands_of(event.actor) > 0

    @step
    def raise_a_shield(self, event: BlockEvent) -> HoldEvent | None:
        shields = [thing for thing in event.actor.contents if thing[SHIELD] and can_hold(event.actor, thing)]
        return HoldEvent(event.actor, shields[0]) if shields and not any(one[HELD] for one in shields) else None

    @effect
    def defend(self, event: DefendEvent) -> None:
        event.actor[STANCE] = (event.stance, self.world.now + 1)
        self.post(BracedEvent(event.actor, event.stance))


class PlayerDefend(Listener):
    braced = Report(BracedEvent, "{actor} [get] ready to {stance}")
