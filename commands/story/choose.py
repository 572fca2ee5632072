from functools import partial

from ...engine.bus import Event
from ...engine.parsing import Choice, Command, Context, FreeText
from ...engine.parsing.command import Offer
from ...engine.systems.story.questions import PENDING, in_hand, standing, taken_up
from ...events.story.choose import ChooseEvent


class ChooseCommand(Command):
    """Answer a question that you have been asked. The answer alone, or its number, will do."""

    keyword, category, greedy = "Choose", "People", True
    syntax = ("{text}",)
    slots = {"text": FreeText("answer")}
    examples = ("choose 2",)
    event = ChooseEvent

    def pending(self, context: Context) -> Offer | None:
        actor = context.actor
        if (asked := in_hand(actor)) is None:
            return None
        choices = [Choice(label, ChooseEvent(actor, label)) for label in asked.choices()]
        takes_any = asked.question.otherwise is not None or not choices
        return Offer(None, "choose", choices, partial(ChooseEvent, actor) if takes_any else None)

    def is_listening(self, context: Context) -> bool:
        return bool(context.actor[PENDING]) or any(standing(context.actor))

    def overhears(self, context: Context, text: str, *, is_command: bool) -> Event | None:
        return ChooseEvent(context.actor, text) if taken_up(context.actor, text, is_command=is_command) else None
