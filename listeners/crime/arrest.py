from ...engine.bus import Listener, Message, Result, check, effect, report
from ...engine.systems.combat.fight import LAST_MOVE, TACTICS, foe_of
from ...engine.systems.crime.jail import CHALLENGED
from ...engine.systems.crime.law import BOUNTY, LAWFUL
from ...engine.systems.notice.errands import PURSUIT
from ...engine.world.traits import NPC
from ...events.combat.fight import ProvokeEvent
from ...events.crime.arrest import ArrestEvent, ChallengedEvent
from ...events.crime.pay import FineChore
from ...events.crime.surrender import ImprisonChore

# The minutes that someone has to answer a challenge.
_PATIENCE = 3


class Arrest(Listener):
    @check("There is no bounty on {target}")
    def target_is_wanted(self, event: ArrestEvent) -> bool:
        return event.target[BOUNTY] > 0 and event.target is not event.actor

    @effect
    def arrest(self, event: ArrestEvent) -> Result | None:
        officer, target, now = event.actor, event.target, self.world.now
        if (since := target[CHALLENGED]) is None:
            target[CHALLENGED] = now
            self.post(ChallengedEvent(officer, target))
            self.pace.interrupt(target)
        # Whoever is given the choice has the chance to take it, unless it strikes again.
        is_heard_out = not self.world[TACTICS] or (since is not None and (target[LAST_MOVE] or 0) >= since)
        if (foe := foe_of(target)) is not None and foe[LAWFUL] and is_heard_out:
            return self.attempt(ProvokeEvent(officer, target))
        if since is not None and now >= since + _PATIENCE:
            self.pace.interrupt(target)
            self.delegate((FineChore if target.gold >= target[BOUNTY] else ImprisonChore)(target, officer))
        return None


class PlayerArrest(Listener):
    challenged = Message(
        '{actor} [stop] {target} for a bounty of {target.bounty} gold. The choice is "pay" or "surrender"'
    )
    seized = Message("{actor} [seize] {target}, for a bounty of {target.bounty} gold")

    @report
    def confirm(self, event: ChallengedEvent) -> None:
        self.announce(self.seized() if event.target[NPC] and self.world[PURSUIT] else self.challenged(), event)
