from ...engine.bus import Listener, Message, Result, check, effect
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.combat.health import is_alive
from ...engine.systems.crime.law import ASSAULT, LAWFUL
from ...engine.systems.minds.awareness import is_wary, notices
from ...engine.systems.minds.followers import culprit
from ...engine.systems.notice.errands import is_bleeding
from ...engine.systems.physics.force import chance_to_overpower, is_limp
from ...engine.systems.stats.afflictions import CONDITIONS
from ...engine.world import Chance
from ...events.combat.attack import PunchEvent
from ...events.combat.fight import PacifyEvent
from ...events.crime.crime import CommitChore
from ...events.magic.afflict import AfflictEvent
from ...events.physics.stun import SENSELESS, StunEvent


class Stun(Listener):
    felled = Message("{actor} [lay] {target} out cold")

    @check("{target} [are] past that")
    def target_is_another_alive(self, event: StunEvent) -> bool:
        return is_alive(event.target) and event.target is not event.actor

    @effect
    def stun(self, event: StunEvent) -> Result | None:
        """One who is on guard and unhurt only takes a blow. One who never saw it coming cannot say who it was."""
        actor, target = event.actor, event.target
        is_unseen, condition = not notices(target, actor), self.world.named(CONDITIONS.name, SENSELESS)
        is_open = is_unseen or not (foe_of(target) or is_wary(target)) or is_bleeding(target) or is_limp(target)
        if condition is None or not is_open or not Chance(actor).percent(chance_to_overpower(actor, target)):
            return self.attempt(PunchEvent(actor, target))
        if target[LAWFUL] and not culprit(actor, target)[LAWFUL]:
            self.delegate(CommitChore(actor, ASSAULT, target))
        self.announce(self.felled(), event)
        with self.audience.unseen():
            self.attempt(AfflictEvent(target, condition, actor=actor))
        self.attempt(PacifyEvent(target))
        return None
