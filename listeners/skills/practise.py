from ...engine.bus import Action, Listener, Message, Report, check, effect, report
from ...engine.script.verbs import PackAction
from ...engine.systems.stats.skills import (
    LESSONS_TODAY,
    PRACTICE,
    RANKS,
    SKILL_TAKES_EFFORT,
    TOP_RANK,
    skills_of,
    uses_to_leave,
)
from ...engine.world.durations import DAY
from ...events.gear.status import StatusShownEvent
from ...events.skills.practise import PractiseEvent, SkillRoseEvent

# Percent chances of success.
_SURE, _LONG_SHOT = 95, 30
_LESSONS_A_DAY = 5


class Practise(Listener):
    @check("Practice must be a positive whole number of uses")
    def amount_is_positive(self, event: PractiseEvent) -> bool:
        return type(event.amount) is int and event.amount > 0

    @effect
    def practise(self, event: PractiseEvent) -> None:
        actor, name = event.actor, event.skill
        rank = before = actor[RANKS].get(name, 0)
        uses = actor[PRACTICE].get(name, 0) + event.amount * self._worth(event)
        while rank < TOP_RANK and uses >= uses_to_leave(rank):
            rank, uses = rank + 1, uses - uses_to_leave(rank)
        actor[PRACTICE] = {**actor[PRACTICE], name: uses if rank < TOP_RANK else 0}
        if rank > before:
            actor[RANKS] = {**actor[RANKS], name: rank}
            self.post(SkillRoseEvent(actor, name, rank))

    def _worth(self, event: PractiseEvent) -> int:
        """A sure thing teaches nothing, a long shot double, and one subject only so much in a day."""
        actor, task = event.actor, self.latest(Action, actor=event.actor)
        if not self.world[SKILL_TAKES_EFFORT] or (event.on is None and (task is None or isinstance(task, PackAction))):
            return 1
        odds = getattr(task, "odds", None) if event.odds is None else event.odds
        subject = event.on or next(iter(task.entities()[1:] if task else ()), actor.place or actor)
        today, (day, lessons) = self.world.now // DAY, actor[LESSONS_TODAY]
        lessons = lessons if day == today else {}
        had = lessons.get((event.skill, subject), 0)
        if had >= _LESSONS_A_DAY or (odds is not None and odds >= _SURE):
            return 0
        actor[LESSONS_TODAY] = today, {**lessons, (event.skill, subject): had + 1}
        return 1 + (odds is not None and odds <= _LONG_SHOT)


class PlayerPractise(Listener):
    rose = Report(SkillRoseEvent, "{actor:s} {skill} skill rises to {rank}", private=True)
    skills = Message("Skills: {skills}")

    @report(order="notes")
    def list_skills(self, event: StatusShownEvent) -> None:
        if skills := [f"{name} {rank}" for name, rank in skills_of(event.actor).items() if rank]:
            self.tell(event.actor, self.skills(skills=skills))
