from ...engine.bus import Listener, Message, effect, report
from ...engine.store.saving import Keeper
from ...events.session.saves import SavesEvent, SavesShownEvent


class Saves(Listener):
    @effect
    def list_saves(self, event: SavesEvent) -> None:
        keeper = self.service(Keeper)
        self.post(SavesShownEvent(event.actor, tuple(keeper.shelf.summaries(keeper.edition).items())))


class PlayerSaves(Listener):
    kept = Message("This game is saved after every turn, in {path}")
    not_kept = Message("This game has no save file, so nothing lasts after you quit")
    heading = Message("Your named saves")
    entry = Message("- {name}: {summary}")
    none = Message('You have no named saves. Make one with "save NAME"')

    @report
    def show(self, event: SavesShownEvent) -> None:
        file = self.service(Keeper).file
        self.tell(event.actor, self.not_kept() if file is None else self.kept(path=file.path))
        self.tell(event.actor, self.heading() if event.saves else self.none())
        for name, summary in event.saves:
            self.tell(event.actor, self.entry(name=name, summary=summary))
