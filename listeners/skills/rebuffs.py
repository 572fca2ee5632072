"""Words that have failed are not tried again until something has changed."""

from typing import Any

from ...engine.bus import Listener, check, react
from ...engine.systems.stats.skills import REBUFFED_AT, SKILL_TAKES_EFFORT
from ...events.talk.persuade import PersuadeEvent, RebuffedEvent

# By how many points the odds must have risen.
_FRESH_START = 10


class Rebuffs(Listener):
    def wants(self, kind: type[Any]) -> bool:
        return self.world[SKILL_TAKES_EFFORT]

    @check("{person} [have] made up {person:their} mind. It would take a better name or a better tongue to change it")
    def something_has_changed(self, event: PersuadeEvent) -> bool:
        failed_at = event.person[REBUFFED_AT].get(event.actor)
        return failed_at is None or event.odds >= failed_at + _FRESH_START

    @react
    def remember(self, event: RebuffedEvent) -> None:
        if (plea := self.latest(PersuadeEvent, actor=event.actor, person=event.person)) is not None:
            event.person[REBUFFED_AT] = {**event.person[REBUFFED_AT], event.actor: plea.odds}
