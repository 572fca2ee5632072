from ...engine.bus import Listener, Message, Result, check, effect, report
from ...engine.store import SaveError
from ...engine.store.paths import is_name
from ...engine.store.saving import Keeper
from ...events.session.load import LoadEvent
from ...events.session.save import SavedEvent, SaveEvent


class Save(Listener):
    failed = Message("The game could not be saved: {cause}")

    @check(
        "The name of a save is up to 40 letters, digits, spaces and hyphens, and not a device's name", before="early"
    )
    def name_is_plain(self, event: SaveEvent | LoadEvent) -> bool:
        return is_name(event.name)

    @check('"{name}" is the game that you are playing, which is saved after every turn', before="early")
    def name_is_not_this_games(self, event: SaveEvent | LoadEvent) -> bool:
        return not self.service(Keeper).shelf.is_live(event.name)

    @check('There is already a save called "{name}". To replace it, type "save {name} anyway"')
    def replacing_is_confirmed(self, event: SaveEvent) -> bool:
        return event.anyway or not self.service(Keeper).shelf.has(event.name)

    @effect
    def save(self, event: SaveEvent) -> Result | None:
        try:
            elsewhere = self.service(Keeper).save(event.name)
        except SaveError as error:
            return Result("refused", "save_can_be_written", self.failed(cause=error.cause), event)
        self.post(SavedEvent(event.actor, event.name, str(elsewhere or "")))
        return None


class PlayerSave(Listener):
    saved = Message('Saved as "{name}"')
    for_now = Message('Saved as "{name}" until you quit, since this game has no save file')
    elsewhere = Message(
        'Saved as "{name}" in another folder, since the usual one cannot be written. To resume it another day, '
        'start the game with "--save {elsewhere}"'
    )

    @report
    def confirm(self, event: SavedEvent) -> None:
        message = self.elsewhere if event.elsewhere else self.saved if self.service(Keeper).file else self.for_now
        self.tell(event.actor, message(), event)
