from ...engine.bus import Listener, Message, Report, check, effect, report
from ...engine.systems.stats.skills import PRACTICE, RANKS, TOP_RANK, skills_of, uses_to_leave
from ...events.gear.status import StatusShownEvent
from ...events.skills.practise import PractiseEvent, SkillRoseEvent


class Practise(Listener):
    @check("Practice must be a positive whole number of uses")
    def amount_is_positive(self, event: PractiseEvent) -> bool:
        return type(event.amount) is int and event.amount > 0

    @effect
    def practise(self, event: PractiseEvent) -> None:
        actor, name = event.actor, event.skill
        rank = before = actor[RANKS].get(name, 0)
        uses = actor[PRACTICE].get(name, 0) + event.amount
        while rank < TOP_RANK and uses >= uses_to_leave(rank):
            rank, uses = rank + 1, uses - uses_to_leave(rank)
        actor[PRACTICE] = {**actor[PRACTICE], name: uses if rank < TOP_RANK else 0}
        if rank > before:
            actor[RANKS] = {**actor[RANKS], name: rank}
            self.post(SkillRoseEvent(actor, name, rank))


class PlayerPractise(Listener):
    rose = Report(SkillRoseEvent, "{actor:s} {skill} skill rises to {rank}", private=True)
    skills = Message("Skills: {skills}")

    @report(order="notes")
    def list_skills(self, event: StatusShownEvent) -> None:
        if skills := [f"{name} {rank}" for name, rank in skills_of(event.actor).items() if rank]:
            self.tell(event.actor, self.skills(skills=skills))
