from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.quests.quests import FAILED, FINISHED, PROGRESS, in_hand, stage_of
from ...events.quests.journal import JournalEvent, JournalShownEvent


class Journal(Listener):
    @effect
    def open(self, event: JournalEvent) -> None:
        self.post(JournalShownEvent(event.actor))


class PlayerJournal(Listener):
    entry = Message("{quest:title}: {task}")
    none = Message("You have no quest in hand")
    finished = Message("Finished: {quests:name}")
    failed = Message("Failed: {quests:name}")

    @report
    def list_quests(self, event: JournalShownEvent) -> None:
        actor = event.actor
        lines = [
            self.entry(quest=quest, task=self.prose(stage.task, quest, actor=actor))
            for quest in in_hand(actor)
            if (stage := stage_of(actor, quest)) is not None
        ] or [self.none()]
        for message, end in ((self.finished, FINISHED), (self.failed, FAILED)):
            if quests := [quest for quest, at in actor[PROGRESS].items() if at == end]:
                lines.append(message(quests=quests))
        for line in lines:
            self.tell(actor, line)
