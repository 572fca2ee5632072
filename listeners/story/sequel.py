from ...engine.bus import Listener, react
from ...engine.bus.events import LoadedEvent
from ...engine.systems.story.players import MEMBER
from ...engine.systems.story.sequel import HAS_WON, PLAYS_ON
from ...engine.world import Entity
from ...engine.world.world import OUTCOME, PLAYER
from ...events.story.ending import EndedEvent


class Sequel(Listener):
    @react(order="first")
    def go_on_after_a_win(self, event: EndedEvent) -> None:
        self._reopen(event.actor or self.world.root)

    # The game may have been won before its pack had any more to tell.
    @react
    def go_on_from_a_won_save(self, event: LoadedEvent) -> None:
        if self.world[PLAYS_ON] is not None:
            for keeper in (self.world.root, *(one for one in self.world.characters.values() if one[MEMBER])):
                self._reopen(keeper)

    def _reopen(self, keeper: Entity) -> None:
        root, condition = self.world.root, self.world[PLAYS_ON]
        player = self.world[PLAYER] if keeper is root else keeper
        if keeper[OUTCOME] == "won" and condition is not None and condition.holds({"self": root, "actor": player}):
            keeper[OUTCOME], keeper[HAS_WON] = None, True
