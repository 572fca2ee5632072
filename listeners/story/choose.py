from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from ...engine.bus import (
    Action,
    AtRestChore,
    BeganEvent,
    Event,
    Listener,
    Message,
    Meta,
    Phrase,
    Result,
    check,
    effect,
    instead,
    react,
    report,
)
from ...engine.script.askers import ASKS
from ...engine.script.asking import PoseEvent
from ...engine.systems.story.questions import (
    GIVEN,
    PENDING,
    QUESTIONS,
    Answer,
    Open,
    PendingQuestion,
    await_answer,
    in_hand,
    opened,
    resumed,
    taken_up,
)
from ...engine.world import Character, Entity
from ...events.places.examine import ExaminedEvent
from ...events.places.go import ArrivedEvent
from ...events.story.choose import ChooseEvent, ChoseEvent, Lull, PosedEvent
from ...events.talk.talk import TalkedEvent


class Choose(Listener):
    unasked = Message("Nobody is waiting for an answer from {actor}")
    insisted = Message("That must wait until {actor} [have] answered")
    insisted_among = Message("That must wait until {actor} [have] answered: {choices:or}")
    wrong = Message("That is not the answer")
    not_offered = Message("Choose {choices:or}")
    # While a script puts or answers a question, its own effects are not held up.
    _is_scripted = False

    def wants(self, kind: type[Any]) -> bool:
        return kind is ChooseEvent or (QUESTIONS in self.world.root.definition.memo and not issubclass(kind, Meta))

    @effect
    def pose(self, event: PoseEvent) -> None:
        actor = event.actor
        pending = PendingQuestion(event.question, event.roles, actor.place)
        asked = opened(actor, pending)
        if asked is None or not (asked.question.if_ is None or asked.question.if_.holds(asked.roles)):
            return
        keys = [one.key for one in actor[PENDING]]
        outer = actor[PENDING][: keys.index(pending.key)] if pending.key in keys else actor[PENDING]
        actor[PENDING] = (*(one for one in outer if self._is_come_back_to(actor, one, asked)), pending)
        self._is_scripted = True
        self.post(PosedEvent(actor, asked.roles["self"], is_new=True))

    def _is_come_back_to(self, actor: Character, pending: PendingQuestion, new: Open) -> bool:
        old = opened(actor, pending)
        return old is not None and (
            old.question.insists or (old.question.again and old.roles["self"] is new.roles["self"])
        )

    @react(order="late")
    def put_its_own_question(self, event: TalkedEvent | ExaminedEvent | ArrivedEvent | BeganEvent) -> None:
        actor, asker = event.actor, _asker_in(event)
        if isinstance(event, ArrivedEvent):
            actor[PENDING] = tuple(one for one in actor[PENDING] if opened(actor, one))
        if asker is None or (question := asker[ASKS]) is None or not self.audience.is_played(actor):
            return
        if question.say is not None or any(one.is_listed for one in question.answers):
            self.attempt(PoseEvent(actor, question.key, {"self": asker}))

    @instead(after="first")
    def nothing_is_insisted_on(self, event: Action) -> Result | None:
        if not event.actor[PENDING] or not (event.minutes or event.interruptible) or isinstance(event, ChooseEvent):
            return None
        asked = in_hand(event.actor)
        if asked is None or not asked.question.insists or self._is_scripted:
            return None
        words = self.insisted_among(choices=choices) if (choices := asked.choices()) else self.insisted()
        return Result("refused", "nothing_is_insisted_on", words, event)

    @effect
    def rest(self, chore: AtRestChore) -> None:
        self._is_scripted = False

    @check()
    def it_answers_a_question(self, event: ChooseEvent) -> bool | Phrase:
        if self._meant(event) is not None:
            return True
        asked = in_hand(event.actor)
        choices = asked.choices() if asked else ()
        return self.unasked() if asked is None else self.not_offered(choices=choices) if choices else self.wrong()

    def _meant(self, event: ChooseEvent) -> tuple[Open, Answer | None] | None:
        if (found := taken_up(event.actor, event.text)) is not None or (asked := in_hand(event.actor)) is None:
            return found
        answer = asked.hinted(event.text)
        return (asked, answer) if answer or asked.question.otherwise is not None else None

    @effect
    def choose(self, event: ChooseEvent) -> Result | None:
        actor, found = event.actor, self._meant(event)
        assert found is not None
        asked, answer = found
        question, owing = asked.question, [one for one in actor[PENDING] if one.rests and opened(actor, one)]
        is_spent = answer is None and question.tries > 0 and question.tries <= self._count_a_miss(actor, question.key)
        self._put_away(actor, asked, answer, is_spent=is_spent)
        waiting, self._is_scripted = actor[PENDING], True
        self.post(ChoseEvent(actor, asked.roles["self"], answer.wordings[0] if answer else event.text))
        watch = self.watch()
        result = self.run(
            answer.do if answer else (is_spent and question.else_) or question.otherwise,
            {**asked.roles, **(answer.roles if answer else {}), "text": event.text},
        )
        if owing and not result.refused:
            result = self._go_on(actor, owing, is_asked_again=_has_posed(watch.events, actor))
        self._is_scripted = not result.refused
        if waiting and not _has_posed(watch.events, actor):
            self.post(Lull(actor, question.key))
        return result

    def _go_on(self, actor: Character, owing: list[PendingQuestion], *, is_asked_again: bool) -> Result:
        """What was written after each question that is now over. If an answer has asked another, it waits for that."""
        kept = [rest for one in actor[PENDING] if opened(actor, one) for rest in one.rests]
        due = [rest for one in reversed(owing) for rest in one.rests if rest not in kept]
        actor[PENDING] = tuple(one for one in actor[PENDING] if opened(actor, one))
        if is_asked_again and actor[PENDING]:
            await_answer(actor, *due)
            due = []
        return self.attempt_all(resumed(actor, due))

    @react
    def come_back(self, event: Lull) -> None:
        """After what follows from an answer, since that may change what can be said next."""
        if (asked := in_hand(event.actor)) is not None:
            is_new = not asked.question.again and asked.question.key != event.answered
            self.post(PosedEvent(event.actor, asked.roles["self"], is_new))

    def _count_a_miss(self, actor: Character, key: str) -> int:
        actor[PENDING] = tuple(replace(one, misses=one.misses + (one.key == key)) for one in actor[PENDING])
        return max(one.misses for one in actor[PENDING] if one.key == key)

    def _put_away(self, actor: Character, asked: Open, answer: Answer | None, *, is_spent: bool) -> None:
        """A riddle stays open after a wrong answer, and a question that comes `again` after any but its last."""
        question = asked.question
        if answer is not None and answer.once:
            actor[GIVEN] |= {asked.mark(answer)}
        stays = (question.again and not (answer and answer.last)) or (answer is None and bool(question.answers))
        stays &= not is_spent
        others = [(one, opened(actor, one)) for one in actor[PENDING]]
        actor[PENDING] = tuple(
            one
            for one, found in others
            if found and (stays if one.key == question.key else found.question.insists or not (answer and answer.last))
        )


def _has_posed(events: Iterable[Event], actor: Character) -> bool:
    return any(isinstance(one, PosedEvent) and one.actor is actor for one in events)


def _asker_in(event: TalkedEvent | ExaminedEvent | ArrivedEvent | BeganEvent) -> Entity | None:
    if isinstance(event, TalkedEvent):
        return event.person if event.greeting else None
    if isinstance(event, ExaminedEvent):
        return event.item if event.item.section == "things" else None
    return event.actor.place


class PlayerChoose(Listener):
    choice = Message("{number}. {label}")

    @report
    def put(self, event: PosedEvent) -> None:
        if (asked := in_hand(event.actor)) is None:
            return
        if event.is_new and asked.question.say is not None:
            self.tell(event.actor, Phrase(asked.question.say.template(asked.roles), asked.roles))
        for number, label in enumerate(asked.choices(), 1):
            self.tell(event.actor, self.choice(number=number, label=label))
