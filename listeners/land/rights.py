"""The one check that guards every plot against every verb."""

from typing import Any

from ...engine.bus import Action, Listener, Message, Verdict, check
from ...engine.systems.crime.stealth import STEALING
from ...engine.systems.land.rights import forbidding_plot, may
from ...engine.systems.land.title import holder_in_words
from ...engine.world import Entity
from ...engine.world.location import DAMAGED
from ...engine.world.perception import doors
from ...events.items.close import CloseEvent
from ...events.items.open import OpenEvent
from ...events.items.unlock import UnlockEvent


class Rights(Listener):
    damaged = Message("The record of who owns {plot} is damaged, so nothing there can be changed")
    unclaimed = Message("{plot} must be claimed before anything there is built or pulled down")
    barred = Message("{plot} is barred, and {actor} [have] no permit to enter")
    no_permit = Message("{plot} belongs to {holder}, and {actor} [have] no permit to {deed} there")

    def wants(self, kind: type[Any]) -> bool:
        return kind.right is not None

    @check(order="plot")
    def plot_allows_it(self, event: Action) -> Verdict:
        actor, right = event.actor, event.right or ""
        for changed in event.changes():
            plot = forbidding_plot(actor, right, changed)
            if plot is None or any(may(actor, lesser, changed) for lesser in _also_enough(event, changed)):
                continue
            if plot[DAMAGED]:
                return self.damaged(plot=plot)
            if not actor[STEALING]:
                message = self.barred if right == "enter" else self.no_permit if plot.owner.is_owned else self.unclaimed
                deed = right if right == "build" else f"{right} or alter things" if right == "take" else "place things"
                return message(plot=plot, holder=holder_in_words(plot), deed=deed)
        return True


def _also_enough(event: Action, thing: Entity) -> tuple[str, ...]:
    """Walking through takes in opening the doors on the way, and placing takes in lifting a lid."""
    if not isinstance(event, OpenEvent | CloseEvent | UnlockEvent):
        return ()
    is_on_the_way = event.actor.is_within(thing) or thing in doors(event.actor.place or thing)
    return ("enter",) if is_on_the_way else ("place",)
