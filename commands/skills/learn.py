from collections.abc import Mapping
from typing import Any

from ...engine.bus import Message
from ...engine.parsing import Choice, Command, Context, Named, Things, Unclear
from ...engine.parsing.command import Made
from ...engine.systems.stats.lessons import TEACHES, lesson_in
from ...engine.systems.stats.skills import RANKS
from ...engine.world import Character, Entity
from ...engine.world.perception import visible
from ...engine.world.traits import DEAD
from ...events.skills.learn import LearnEvent


def _teaches(actor: Character, thing: Entity) -> bool:
    return bool(thing[TEACHES]) and thing is not actor and not thing[DEAD]


def _subjects(actor: Character) -> Mapping[str, str]:
    return {one.subject: one.subject for thing in visible(actor) if _teaches(actor, thing) for one in thing[TEACHES]}


class LearnCommand(Command):
    """Take a lesson in a skill or a spell, from a trainer or a book."""

    keyword, aliases, category = "Learn", ("train",), "Magic"
    syntax = ("{subject}", "{subject} from|with {teacher}")
    phrasings = (
        "train in {subject}",
        "teach me {subject}",
        "ask {teacher} to teach|train me {subject}",
        "train|learn|study with|from {teacher}",
    )
    slots = {"subject": Named("lesson", _subjects), "teacher": Things(_teaches)}
    examples = ("learn flame", "train archery with Hild")
    event = LearnEvent

    which = Message("Choose the lesson")
    no_lessons = Message("{teacher} [give] no lessons")

    def make(self, context: Context, **values: Any) -> Made:
        if "subject" not in values:
            teacher = values["teacher"]
            offered = [Choice(one.subject, LearnEvent(context.actor, one.subject, teacher)) for one in teacher[TEACHES]]
            raise Unclear(self.which() if offered else self.no_lessons(teacher=teacher), offered)
        actor, subject = context.actor, values["subject"]
        if "teacher" in values:
            return super().make(context, **values)
        lessons = {
            one: lesson for one in visible(actor) if _teaches(actor, one) and (lesson := lesson_in(one, subject))
        }
        rank = actor[RANKS].get(subject, 0)
        # The cheapest of those that still have something to teach.
        return LearnEvent(actor, subject, min(lessons, key=lambda one: (lessons[one].up_to <= rank, lessons[one].fee)))
