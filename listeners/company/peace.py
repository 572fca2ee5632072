"""Unless the pack allows it, no player harms or robs another, by any verb or any way round."""

from typing import Any

from ...engine.bus import Action, Event, Listener, Message, Meta, Verdict, check
from ...engine.script.verbs import PackAction
from ...engine.systems.company.peace import PVP, player_behind
from ...engine.systems.magic.spells import is_hostile
from ...engine.systems.story.players import MEMBER
from ...engine.world import Entity, those_with
from ...events.combat.attack import AttackEvent
from ...events.combat.fight import ProvokeEvent
from ...events.combat.health import HurtEvent
from ...events.combat.treat import TreatEvent
from ...events.crime.pickpocket import PickpocketEvent
from ...events.items.give import GiveEvent
from ...events.items.take import TakeEvent
from ...events.magic.afflict import AfflictEvent
from ...events.magic.cast import CastEvent
from ...events.matter.expose import ExposeEvent
from ...events.minds.wake import WakeEvent
from ...events.physics.force import HeaveEvent, ToppleEvent
from ...events.space.walk_up import WalkUpEvent
from ...events.talk.address import Address

# Every other deed that touches is refused, so that a new verb is too. A pack's verb is judged by its effects.
_HARMLESS = (Meta, Address, GiveEvent, TreatEvent, WakeEvent, WalkUpEvent, PackAction)
_FROM_AFAR = (AttackEvent, CastEvent, PickpocketEvent)


class Peace(Listener):
    only_for = "shared"

    forbidden = Message("Players cannot harm or rob each other here")

    def wants(self, kind: type[Any]) -> bool:
        if not issubclass(kind, Action):
            return True
        touches = kind.reach == "touch" and kind.can_name_things() and not issubclass(kind, _HARMLESS)
        return touches or issubclass(kind, _FROM_AFAR)

    @check(after="reach")
    def deed_spares_other_players(self, event: Action) -> Verdict:
        is_kind = isinstance(event, CastEvent) and not is_hostile(event.spell)
        return is_kind or self._spares(player_behind(event.actor), event.entities()[1:])

    @check(after="reach")
    def load_holds_no_other_player(self, event: HeaveEvent | ToppleEvent | TakeEvent) -> Verdict:
        return self._spares(player_behind(event.actor), those_with(MEMBER, event.item.descendants()))

    @check(order="early")
    def harm_spares_other_players(self, event: HurtEvent | AfflictEvent | ExposeEvent) -> Verdict:
        """A cure or a blessing that is cast on purpose is no harm."""
        cast = isinstance(event, AfflictEvent) and event.actor and self.latest(CastEvent, actor=event.actor)
        return bool(cast and not is_hostile(cast.spell)) or self._spares(self._culprit(event), event.entities()[:1])

    @check(order="early")
    def fight_spares_other_players(self, event: ProvokeEvent) -> Verdict:
        return self._spares(player_behind(event.target), [event.foe])

    def _culprit(self, event: Event) -> Entity | None:
        """A creature's own blow is nobody else's doing, whoever stirred it up. A trap's victim is not its cause."""
        actor = getattr(event, "actor", None)
        return self.world.cause if actor in (None, event.entities()[0]) else player_behind(actor)

    def _spares(self, culprit: Entity | None, things: list[Entity]) -> Verdict:
        if culprit is None or self.world[PVP]:
            return True
        return all(player_behind(thing) in (None, culprit) for thing in things) or self.forbidden()
