from ...engine.bus import Listener, Message, Report, Verdict, check, effect, react, report
from ...engine.systems.aftermath.accounts import is_a_guess
from ...engine.systems.combat.fight import foe_of
from ...engine.systems.items.gold import pay
from ...engine.systems.magic.spells import KNOWN, SPELLS
from ...engine.systems.stats.lessons import TEACHES, Lesson, lesson_in
from ...engine.systems.stats.skills import RANKS, TOP_RANK
from ...engine.world import Character, Entity
from ...engine.world.perception import is_lit
from ...engine.world.traits import DEAD
from ...events.items.read import PerusedEvent
from ...events.places.examine import ExaminedEvent
from ...events.skills.learn import LearnEvent, SpellLearntEvent, StudiedEvent, TeachEvent
from ...events.skills.practise import SkillRoseEvent


class Learn(Listener):
    known = Message("{actor} already [know] {subject}")
    outgrown = Message("{teacher} can teach {actor} no more {subject}")
    too_poor = Message("The lesson costs {fee} gold, and {actor} [have] {actor.gold}")

    @check("{teacher} cannot teach {actor} {subject}")
    def teacher_has_the_subject(self, event: LearnEvent) -> bool:
        teacher = event.teacher
        return lesson_in(teacher, event.subject) is not None and teacher is not event.actor and not teacher[DEAD]

    @check("There is no time for that in a fight")
    def nobody_is_fighting(self, event: LearnEvent) -> bool:
        return foe_of(event.actor) is None and foe_of(event.teacher) is None

    @check("It is too dark to study")
    def there_is_light(self, event: LearnEvent) -> bool:
        return is_lit(event.actor)

    @check()
    def there_is_more_to_learn(self, event: LearnEvent) -> Verdict:
        if (spell := self._spell(event.subject)) is not None:
            return spell not in event.actor[KNOWN] or self.known()
        return _ranks_gained(event) > 0 or self.outgrown()

    @check()
    def actor_can_pay(self, event: LearnEvent) -> Verdict:
        fee = _lesson(event).fee
        return event.actor.gold >= fee or self.too_poor(fee=fee)

    @effect
    def learn(self, event: LearnEvent) -> None:
        actor, teacher, lesson = event.actor, event.teacher, _lesson(event)
        pay(lesson.fee, actor, teacher)
        self.spend(max(0, lesson.minutes - event.minutes))
        self.post(StudiedEvent(actor, event.subject, teacher, max(1, lesson.minutes), lesson.fee))
        self.attempt(TeachEvent(actor, event.subject, max(1, _ranks_gained(event))))

    @check("Ranks must be a positive whole number")
    def ranks_are_positive(self, event: TeachEvent) -> bool:
        return type(event.ranks) is int and event.ranks > 0

    @effect
    def teach(self, event: TeachEvent) -> None:
        actor, subject = event.actor, event.subject
        if (spell := self._spell(subject)) is not None:
            if spell not in actor[KNOWN]:
                actor[KNOWN] += (spell,)
                self.post(SpellLearntEvent(actor, spell))
        elif (before := actor[RANKS].get(subject, 0)) < TOP_RANK:
            actor[RANKS] = {**actor[RANKS], subject: min(TOP_RANK, before + event.ranks)}
            self.post(SkillRoseEvent(actor, subject, actor[RANKS][subject]))

    @react
    def reading_is_studying(self, event: PerusedEvent) -> None:
        for lesson in event.item[TEACHES] if not isinstance(event.item, Character) else ():
            if not lesson.fee:
                self.attempt(LearnEvent(event.actor, lesson.subject, event.item))

    def _spell(self, subject: str) -> Entity | None:
        return self.world.named(SPELLS.name, subject)


def _lesson(event: LearnEvent) -> Lesson:
    lesson = lesson_in(event.teacher, event.subject)
    assert lesson is not None
    return lesson


def _ranks_gained(event: LearnEvent) -> int:
    lesson = _lesson(event)
    return min(lesson.ranks, lesson.up_to - event.actor[RANKS].get(event.subject, 0))


class PlayerLearn(Listener):
    studied = Message("{actor} [study] {subject} in {teacher} for {minutes:time}")
    trained = Message("{teacher} [teach] {actor} {subject} for {minutes:time}")
    paid = Message("{actor} [pay] {fee} gold")
    learnt = Report(SpellLearntEvent, "{actor} can now cast {spell:name}", private=True)
    teaches = Message("{item} [teach] {lessons}")
    priced = Message("{subject} ({fee} gold)")

    @report
    def confirm(self, event: StudiedEvent) -> None:
        if event.fee:
            self.tell(event.actor, self.paid(), event)
        self.announce(self.trained() if isinstance(event.teacher, Character) else self.studied(), event)

    @report(order="state")
    def show_lessons(self, event: ExaminedEvent) -> None:
        if (
            (taught := event.item[TEACHES])
            and not event.item[DEAD]
            and not is_a_guess(event.item, TEACHES, event.actor)
        ):
            lessons = [self.priced(subject=one.subject, fee=one.fee) if one.fee else one.subject for one in taught]
            self.tell(event.actor, self.teaches(lessons=lessons), event)
