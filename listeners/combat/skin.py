from ...engine.bus import Action, Listener, Message, Verdict, check, effect, report, step
from ...engine.systems.combat.carcasses import CARCASS, SKINNED
from ...engine.systems.matter.properties import SHARP
from ...engine.systems.stats.skills import skill
from ...engine.world import Chance, Entity
from ...engine.world.traits import DEAD
from ...events.combat.skin import SkinEvent, SkinnedEvent
from ...events.items.take import TakeEvent
from ...events.skills.practise import PractiseEvent

# The chance, before skill, that each piece after the first comes away whole.
_STEADINESS = 70


class Skin(Listener):
    no_edge = Message("{actor} [need] something sharp to skin {target} with")
    blunt = Message("{tool} [have] no edge to skin with")

    @check("There is nothing to skin from {target}")
    def target_has_a_carcass(self, event: SkinEvent) -> bool:
        return bool(event.target[CARCASS])

    @check("{target} [are] still alive")
    def target_is_dead(self, event: SkinEvent) -> bool:
        return event.target[DEAD]

    @check("{target} [have] already been skinned")
    def target_is_not_skinned(self, event: SkinEvent) -> bool:
        return not event.target[SKINNED]

    @check()
    def tool_is_sharp(self, event: SkinEvent) -> Verdict:
        tool = _tool(event)
        return self.no_edge() if tool is None else tool[SHARP] or self.blunt()

    @step
    def get_the_tool(self, event: SkinEvent) -> Action | None:
        return None if event.tool is None else TakeEvent.to_hand(event.actor, event.tool)

    @effect
    def skin(self, event: SkinEvent) -> None:
        actor, target, tool = event.actor, event.target, _tool(event)
        assert tool is not None
        first, *rest = [placement.what for placement in target[CARCASS] for _ in range(placement.count)]
        odds = _STEADINESS + skill(actor, "skinning")
        whole = [piece for piece in rest if Chance(actor).percent(odds)]
        target[SKINNED] = True
        gains = tuple(self.spawn(piece, actor) for piece in (first, *whole))
        self.post(SkinnedEvent(actor, target, tool, gains, len(rest) - len(whole)))
        self.attempt(PractiseEvent(actor, "skinning", 3))


def _tool(event: SkinEvent) -> Entity | None:
    edges = (thing for thing in event.actor.contents if thing[SHARP])
    return event.tool or min(edges, key=lambda thing: thing.has("stacks"), default=None)


class PlayerSkin(Listener):
    skinned = Message("{actor} [skin] {target} with {tool}, and [get] {gains:a}")
    spoilt = Message("Clumsy cuts ruin the rest")

    @report
    def confirm(self, event: SkinnedEvent) -> None:
        self.announce(self.skinned(), event)
        if event.spoilt:
            self.tell(event.actor, self.spoilt())
