from ...engine.bus import Listener, check, effect
from ...engine.store.saving import Keeper
from ...events.session.new import NewEvent


class New(Listener):
    @check('That would replace the game in progress. Keep it first with "save NAME", or type "new anyway"')
    def losing_progress_is_confirmed(self, event: NewEvent) -> bool:
        return event.anyway or not self.service(Keeper).has_progress

    @effect
    def start_again(self, event: NewEvent) -> None:
        self.service(Keeper).start()
