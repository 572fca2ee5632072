from ...engine.bus import Listener, check, effect
from ...engine.store.saving import Keeper
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world.world import OUTCOME
from ...events.session.new import NewEvent


class New(Listener):
    @check('That would replace the game in progress. Keep it first with "save NAME", or type "new anyway"')
    def losing_progress_is_confirmed(self, event: NewEvent) -> bool:
        is_over = self.world[OUTCOME] is not None and self.world[IDIOMS]
        return event.anyway or is_over or not self.service(Keeper).has_progress

    @effect
    def start_again(self, event: NewEvent) -> None:
        self.service(Keeper).start()
