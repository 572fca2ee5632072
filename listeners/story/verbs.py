"""What a pack's verbs say of a deed besides its effects: how long it takes, and what goes without saying."""

from typing import Any

from msgspec.structs import replace

from ...engine.bus import Action, AtRestChore, Bus, Listener, Message, Result, effect, instead
from ...engine.script.verbs import ASSUMES, SUITS, VERBS, PackAction, minutes_of, retimed
from ...engine.world.manner import in_manner, manner_of
from ...engine.world.perception import visible


class Timing(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return bool(retimed(self.world))

    @effect(order="first")
    def take_as_long_as_the_pack_says(self, chore: AtRestChore) -> None:
        if isinstance(deed := chore.events[0], Action) and deed.actor is self.audience.actor:
            self.spend(minutes_of(deed) - deed.minutes)


class Assuming(Listener):
    nothing_suits = Message("There is nothing here to do that with")
    several_suit = Message("That could mean {things:or}")

    def __init__(self, bus: Bus) -> None:
        self._verbs = {verb.definition.key: verb for verb in bus.world.section(VERBS.name) if verb[ASSUMES]}
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        return getattr(kind, "verb", None) in self._verbs

    @instead(order="first")
    def fill_what_was_left_out(self, event: PackAction) -> Result | None:
        """The parser asks only for the slots of the form that was typed, and a phrasing or an effect may lack one."""
        verb, actor = self._verbs[event.verb], event.actor
        if (slot := next((one for one in verb[ASSUMES] if getattr(event, one, True) is None), None)) is None:
            return None
        suits = verb[SUITS][slot]
        found = [
            one for one in visible(actor) if one is not actor and suits.holds({"self": one, "actor": actor, slot: one})
        ]
        if len(found) == 1:
            return self.attempt(in_manner(replace(event, **{slot: found[0]}), manner_of(event)))
        reason = self.several_suit(things=found) if found else self.nothing_suits()
        return Result("refused", "one_thing_suits", reason, event)
