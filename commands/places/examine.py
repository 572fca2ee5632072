from typing import Any

from ...engine.bus import Event, Message
from ...engine.narration.english import noun
from ...engine.parsing import Command, Context, Things, Unclear
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.systems.trade.worth import value_of
from ...events.places.examine import ExamineEvent


class ExamineCommand(Command):
    """Look closely at something."""

    keyword, aliases, category, is_basic = "Examine", ("x", "inspect", "check", "study"), "Places", True
    syntax = ("{item}",)
    phrasings = (
        "watch|observe|admire|view|see|describe|investigate {item}",
        "count {item}",
        "compare {item}",
        "compare {item} with|to {other}",
        "consider|con|assess|appraise|identify {item}",
        "size up {item}",
        "size {item} up",
    )
    slots = {"item": Things(many=True), "other": Things()}
    examples = ("examine well", "x me")
    implied = {"count": {"counting": True}}
    event = ExamineEvent
    is_told_back = True
    comes_to = Message("{item} [are] worth {gold} gold")
    counted = Message("You count {number:words}")

    def make(self, context: Context, **values: Any) -> list[Event]:
        is_counting = values.pop("counting", False)
        if is_counting and not context.several and values["item"].matches("coin"):
            raise Unclear(self.comes_to(item=values["item"], gold=value_of(values["item"])))
        if is_counting and (context.several or not noun(values["item"]).is_plural):
            raise Unclear(self.counted(number=len(context.pronouns["them"]) if context.several else 1))
        is_one_of_several = context.world[IDIOMS] and context.several
        return [
            ExamineEvent(context.actor, one, titled=len(values) > 1 or is_one_of_several) for one in values.values()
        ]
