from ...engine.bus import Listener, Message, Result, check, effect, report
from ...engine.store import SaveError
from ...engine.store.saving import Keeper, ResumedEvent
from ...engine.world.perception import is_lit
from ...engine.world.world import OUTCOME
from ...events.places.look import LookedEvent
from ...events.session.load import LoadEvent


class Load(Listener):
    failed = Message('"{name}" cannot be loaded. {cause}')

    @check('There is no save called "{name}". Type "saves" for a list')
    def save_exists(self, event: LoadEvent) -> bool:
        return self.service(Keeper).shelf.has(event.name)

    @check('That would replace the game in progress. Keep it first with "save NAME", or type "load {name} anyway"')
    def losing_progress_is_confirmed(self, event: LoadEvent) -> bool:
        return event.anyway or not self.service(Keeper).has_progress

    @effect
    def load(self, event: LoadEvent) -> Result | None:
        try:
            self.service(Keeper).load(event.name)
        except SaveError as error:
            return Result("refused", "save_can_be_read", self.failed(cause=error.cause), event)
        return None


class PlayerLoad(Listener):
    resumed = Message("Your game goes on, as {actor:name}")
    over = Message('This story has ended. Type "undo", "new" or "quit"')

    @report
    def show_where_things_stand(self, event: ResumedEvent) -> None:
        self.tell(event.actor, self.resumed(), event)
        self.post(LookedEvent(event.actor, is_lit(event.actor)))
        if self.world[OUTCOME] is not None:
            self.tell(event.actor, self.over())
