from functools import cached_property
from typing import Any

from ...engine.bus import Listener, Message, Outcome, SpawnedEvent, check, effect, react, report
from ...engine.systems.story.returning import RETURNS, missing_from
from ...engine.world import PHYSICAL, WORN, Character, Entity
from ...engine.world.chance import DRAWS
from ...engine.world.entity import EXISTS, UNSET
from ...engine.world.traits import DEAD, FIXED
from ...events.story.returning import RenewedEvent, RenewEvent, ReplenishEvent


class Returning(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return not issubclass(kind, Outcome) or (self._is_used and kind not in (SpawnedEvent, RenewedEvent))

    @cached_property
    def _is_used(self) -> bool:
        return any(one[RETURNS] for section in PHYSICAL for one in self.world.section(section))

    @react(order="late")
    def notice_a_loss(self, event: Outcome) -> None:
        origin = getattr(event, "origin", None)
        for one in event.entities():
            if isinstance(one, Character):
                self._await_creature(one, origin)
            elif one.section == "things" and one[RETURNS] and origin is not None and origin is not one.parent:
                self._await_replacement(one, origin)
            if one.section != "characters" and one[RETURNS] and one.exists and self._is_spoilt(one):
                self.soon(one, "returns", RenewEvent(one, one.parent), one[RETURNS])

    def _await_creature(self, one: Character, origin: Entity | None) -> None:
        minutes = one[RETURNS] or (one.home[RETURNS] if one.home is not None else 0)
        if minutes and (one[DEAD] or not one.exists) and not self.audience.is_played(one):
            # A timer ends with its owner, and a corpse may not last.
            self.soon(self.world.root, f"returns {one.uid}", RenewEvent(one, one.place or origin), minutes)

    def _await_replacement(self, thing: Entity, holder: Entity) -> None:
        like = thing.definition.base.entity
        if holder.exists and any(one is like for one, _ in missing_from(holder)):
            self.soon(holder, f"returns {like.definition.key}", ReplenishEvent(holder, like), thing[RETURNS])

    def _is_spoilt(self, one: Entity) -> bool:
        """What has been carried off is replaced, and is itself left alone."""
        if one.section == "things" and not (one[FIXED] or one.parent is one.home):
            return False
        return one.section in PHYSICAL and bool(missing_from(one) or (one.section == "things" and self._marks(one)))

    def _marks(self, one: Entity) -> list[str]:
        return [key for key in one.own if key != DRAWS.key]

    @check("{thing} cannot be renewed")
    def thing_can_return(self, event: RenewEvent) -> bool:
        thing = event.thing
        has_a_home = thing.exists or self._home(event) is not None
        return thing.section in PHYSICAL and has_a_home and not self.audience.is_played(thing)

    def _home(self, event: RenewEvent) -> Entity | None:
        return next((one for one in (event.thing.home, event.to) if isinstance(one, Entity) and one.exists), None)

    @effect
    def renew(self, event: RenewEvent) -> None:
        thing, home = event.thing, self._home(event)
        # A timer says where it lay, and leaves it with whoever has since taken it. An effect fetches it back.
        is_reborn = not thing.exists or isinstance(thing, Character) or event.to is None
        # Nobody is locked in by it, and a place remembers its visitors.
        if thing.section != "locations" and not any(isinstance(one, Character) for one in thing.contents):
            for key in self._marks(thing):
                thing.write(key, UNSET)
            thing.write(EXISTS, True)
            thing.parent = home if is_reborn and home is not None else thing.parent
            self.post(SpawnedEvent(thing))
        self.attempt(ReplenishEvent(thing))
        self.post(RenewedEvent(thing))

    @effect
    def replenish(self, event: ReplenishEvent) -> None:
        holder = event.holder
        for like, slot in missing_from(holder) if holder.exists else ():
            if event.like is None or event.like.definition.base is like.definition.base:
                is_free = slot is None or all(one[WORN] != slot for one in holder.contents)
                self.spawn(like, holder)[WORN] = slot if is_free else None


class PlayerReturning(Listener):
    appears = Message("{thing:a} [appear]")

    @report
    def tell_of_a_creature(self, event: RenewedEvent) -> None:
        if isinstance(event.thing, Character):
            self.announce(self.appears(), event)
