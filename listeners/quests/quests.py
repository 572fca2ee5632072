from typing import Any

from ...engine.bus import (
    AtRestChore,
    Bus,
    ConnectedEvent,
    Event,
    Listener,
    LoadedEvent,
    Message,
    Report,
    effect,
    react,
    report,
)
from ...engine.script.triggers import Triggers, names_in
from ...engine.script.watching import Watch, reads
from ...engine.store.saving import ResumedEvent
from ...engine.systems.company.parties import with_companions
from ...engine.systems.quests.quests import (
    ACHIEVED,
    ENDS,
    FAILED,
    FAILS,
    FINISHED,
    LOSS,
    ONCE_HELD,
    PROGRESS,
    QUESTS,
    REWARD,
    STAGES,
    STARTS,
    in_hand,
    is_ahead,
    stage_of,
)
from ...engine.systems.remembered.stages import DONE_AHEAD, next_stage
from ...engine.systems.story.players import tally
from ...engine.systems.story.returning import RETURNS
from ...engine.world import Character, Condition, Entity
from ...engine.world.traits import DESCRIPTION
from ...engine.world.world import OUTCOME
from ...events.quests.quests import (
    AchievedEvent,
    AdvancedEvent,
    AssignedEvent,
    AssignEvent,
    FinishedEvent,
    ForfeitedEvent,
    ReopenEvent,
)


def _holds(condition: Condition | None, quest: Entity, actor: Character) -> bool:
    return condition is not None and condition.holds({"self": quest, "actor": actor})


def _is_done(actor: Character, quest: Entity, at: int) -> bool:
    """A ring that was found and then returned was found, though the actor has it no longer."""
    for number, stage in enumerate(quest[STAGES][at:], at):
        if (quest, number) in actor[ACHIEVED] if stage.on else _holds(stage.when, quest, actor):
            return True
        if stage.on or (quest, number) not in actor[ONCE_HELD]:
            break
    return False


class QuestEvents(Listener):
    """Notes the events that stages wait for, whether or not their quests have been given."""

    def __init__(self, bus: Bus) -> None:
        quests = bus.world.section(QUESTS.name)
        # By the name that narrows their event, or "".
        self._waiting: dict[str, list[tuple[Entity, int]]] = {}
        self._occasions = [stage.on for one in quests for stage in one[STAGES] if stage.on]
        for quest, at, stage in ((one, *each) for one in quests for each in enumerate(one[STAGES]) if each[1].on):
            for name in {one.name for one in stage.on.each} if isinstance(stage.on, Triggers) else {""}:
                self._waiting.setdefault(name, []).append((quest, at))
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        return any(occasion.covers(kind) for occasion in self._occasions)

    @react(order="early")
    def note(self, event: Event) -> None:
        waiting = {one for name in ("", *names_in(event)) for one in self._waiting.get(name, ())}
        for quest, at in sorted(waiting, key=lambda one: (one[0].serial, one[1])):
            when, occasion = quest[STAGES][at].when, quest[STAGES][at].on
            for actor in self.credited(event) if occasion and occasion.matches(event) else ():
                if when is None or _holds(when, quest, actor):
                    actor[ACHIEVED] |= {(quest, at)}
                    self.post(AchievedEvent(actor, quest))


class Quests(Listener):
    def __init__(self, bus: Bus) -> None:
        self._quests = bus.world.section(QUESTS.name)
        # The conditions roll no dice, so they need not be read again until the world or the reader differs.
        self._last_read: tuple[int, Character | None] = (-1, None)
        world, kept = bus.world, {PROGRESS.key}
        self._starts = Watch(world, ((one, reads(world, one[STARTS]) | kept) for one in self._quests if one[STARTS]))
        early = ((one, *each) for one in self._quests for each in enumerate(one[STAGES][:-1]))
        self._early = Watch(world, (((one, at), reads(world, it.when) | kept) for one, at, it in early if not it.on))
        super().__init__(bus)

    def wants(self, kind: type[Any]) -> bool:
        return bool(self._quests)

    @effect
    def assign(self, event: AssignEvent) -> None:
        actor, quest = event.actor, event.quest
        if quest not in actor[PROGRESS]:
            self._set(actor, quest, 0)
            self.post(AssignedEvent(actor, quest))
            self._advance(actor, quest, is_new=True)

    @effect
    def follow(self, chore: AtRestChore) -> None:
        """Once all else has followed, so that a quest is told of after whatever brought it on."""
        if not isinstance(chore.events[0], LoadedEvent | ResumedEvent | ConnectedEvent):
            for player in dict.fromkeys(one for it in self.concerned(chore.events) for one in with_companions(it)):
                if self._last_read != (self.world.version, player) and tally(player)[OUTCOME] != "lost":
                    self._read(player)

    def _read(self, actor: Character) -> None:
        self._last_read = self.world.version, actor
        ahead = [(one, at) for one, at in self._early.stirred(actor) if is_ahead(actor, one, at)]
        if held := {(one, at) for one, at in ahead if _holds(one[STAGES][at].when, one, actor)}:
            actor[ONCE_HELD] |= held
        for quest in sorted({*self._starts.stirred(actor), *in_hand(actor)}, key=lambda one: one.serial):
            at = actor[PROGRESS].get(quest)
            if at is None and _holds(quest[STARTS], quest, actor):
                self.attempt(AssignEvent(quest, actor))
            elif at is not None and at >= 0:
                self._advance(actor, quest)

    def _advance(self, actor: Character, quest: Entity, *, is_new: bool = False) -> None:
        roles, first = {"self": quest, "actor": actor}, actor[PROGRESS][quest]
        while (stage := stage_of(actor, quest)) is not None and not _holds(quest[ENDS], quest, actor):
            at = actor[PROGRESS][quest]
            if not _is_done(actor, quest, at):
                if _holds(quest[FAILS], quest, actor):
                    self._set(actor, quest, FAILED)
                    self.post(ForfeitedEvent(actor, quest))
                elif is_new or at > first:
                    self.post(AdvancedEvent(actor, quest, is_new))
                return
            self._set(actor, quest, next_stage(actor, quest, at))
            self.run(stage.do, roles)
        self._set(actor, quest, FINISHED)
        self.post(FinishedEvent(actor, quest))
        self.run(quest[REWARD], roles)

    def _set(self, actor: Character, quest: Entity, at: int) -> None:
        actor[PROGRESS] = {**actor[PROGRESS], quest: at}
        if at < 0:
            actor[ONCE_HELD] = frozenset(one for one in actor[ONCE_HELD] if one[0] is not quest)
        if at < 0 and quest[RETURNS]:
            self.world.schedule(actor, quest.uid, quest[RETURNS], ReopenEvent(quest, actor))

    @effect
    def reopen(self, event: ReopenEvent) -> None:
        actor, quest = event.actor, event.quest
        actor[PROGRESS] = {one: at for one, at in actor[PROGRESS].items() if one is not quest}
        for stages in (ACHIEVED, ONCE_HELD, DONE_AHEAD):
            actor[stages] = frozenset(one for one in actor[stages] if one[0] is not quest)


class PlayerQuests(Listener):
    assigned = Message("New quest: {quest:title}")
    next_task = Message("Next: {task}")
    next_of_several = Message("Next, for {quest:name}: {task}")
    finished = Report(FinishedEvent, "Quest finished: {quest:title}", private=True)
    failed = Message("Quest failed: {quest:title}")

    @report
    def tell_of_a_quest(self, event: AssignedEvent | ForfeitedEvent) -> None:
        is_new = isinstance(event, AssignedEvent)
        self.tell(event.actor, self.assigned() if is_new else self.failed(), event)
        if (words := event.quest[DESCRIPTION if is_new else LOSS]) is not None:
            self.tell(event.actor, self.prose(words, event.quest, actor=event.actor))

    @report
    def tell_of_a_stage(self, event: AdvancedEvent) -> None:
        if (stage := stage_of(event.actor, event.quest)) is not None:
            message = self.next_of_several if len(in_hand(event.actor)) > 1 and not event.is_new else self.next_task
            self.tell(event.actor, message(task=self.prose(stage.task, event.quest, actor=event.actor)), event)
