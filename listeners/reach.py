"""Checks on every action, so that no verb has to remember them."""

from typing import Any

from ..engine.bus import Action, Listener, Message, Verdict, check
from ..engine.script.verbs import PackAction
from ..engine.systems.items.carrying import PACK_VERBS_KEEP_OFF, is_anothers
from ..engine.systems.story.surroundings import in_the_distance
from ..engine.world.perception import barrier, can_see


class Reach(Listener):
    absent = Message("{thing} [are] not here")
    distant = Message("{thing} [are] too far away")
    shut_in = Message("{barrier} [are] closed")

    def wants(self, kind: type[Any]) -> bool:
        return kind.reach is not None and kind.can_name_things()

    @check(order="reach")
    def things_are_within_reach(self, event: Action) -> Verdict:
        actor = event.actor
        for thing in event.things():
            if not thing.exists or not can_see(actor, thing):
                if thing not in in_the_distance(actor):
                    return self.absent(thing=thing)
                if event.reach == "touch" or event.right is not None:
                    return self.distant(thing=thing)
            if event.reach == "touch" and (shut := barrier(actor, thing)) is not None:
                return self.shut_in(barrier=shut)
        return True


class HandsOff(Listener):
    anothers = Message("Someone else has {thing}")

    def wants(self, kind: type[Any]) -> bool:
        is_guarded = kind.hands_off and (self.world[PACK_VERBS_KEEP_OFF] or not issubclass(kind, PackAction))
        return bool(is_guarded and kind.reach == "touch" and kind.can_name_things())

    @check(after="usual")
    def nothing_is_carried_by_another(self, event: Action) -> Verdict:
        held = next(
            (thing for thing in event.things() if is_anothers(thing, event.actor) and not thing.matches("scenery")),
            None,
        )
        return held is None or self.anothers(thing=held)
