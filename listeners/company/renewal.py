"""So that a latecomer finds the world playable, what the packs placed comes back once players have had it."""

from ...engine.bus import DestroyedEvent, Listener, MovedEvent, react
from ...engine.systems.company.peace import RENEW_AFTER
from ...engine.systems.story.players import MEMBER
from ...engine.systems.story.returning import RETURNS, missing_from
from ...engine.world import Character, Entity, Location
from ...engine.world.traits import STOCKIST
from ...events.combat.health import DiedEvent
from ...events.story.returning import RenewEvent, ReplenishEvent


class Renewal(Listener):
    only_for = "shared"

    @react(order="late")
    def await_what_is_lost(self, event: DiedEvent | DestroyedEvent) -> None:
        """The very same one returns, since a door, a quest or a schedule may name it."""
        one = event.entities()[0]
        if one.home is not None and self._is_renewed(one, one.home):
            self.soon(self.world.root, f"returns {one.uid}", RenewEvent(one), self.world[RENEW_AFTER])
        elif isinstance(event, DestroyedEvent):
            self._await_another(one, event.origin)

    @react(order="late")
    def await_what_is_taken(self, event: MovedEvent) -> None:
        self._await_another(event.thing, event.origin)

    def _await_another(self, thing: Entity, holder: Entity | None) -> None:
        if isinstance(thing, Character) or holder is None or not (holder.exists and self._is_renewed(thing, holder)):
            return
        like = thing.definition.base.entity
        if any(one is like for one, _ in missing_from(holder)):
            self.soon(holder, f"returns {like.definition.key}", ReplenishEvent(holder, like), self.world[RENEW_AFTER])

    def _is_renewed(self, one: Entity, holder: Entity) -> bool:
        """Not what has a time of its own, a merchant's stock, or anything of a player's."""
        place = holder.place
        is_private = any(it[MEMBER] for it in (one, holder, *holder.ancestors()))
        is_private |= isinstance(place, Location) and place.owner.is_owned
        return bool(self.world[RENEW_AFTER]) and not (one[RETURNS] or holder[STOCKIST] or is_private)
