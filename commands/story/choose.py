from functools import partial

from ...engine.bus import Event
from ...engine.parsing import Choice, Command, Context, FreeText
from ...engine.parsing.chains import is_command
from ...engine.parsing.command import Offer
from ...engine.parsing.questions import words_said
from ...engine.parsing.tokens import Line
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
        if not actor[PENDING] or (asked := in_hand(actor)) is None:
            return None
        choices = [Choice(label, ChooseEvent(actor, label)) for label in asked.choices()]
        takes_any = asked.question.otherwise is not None or not choices
        return Offer(None, "choose", choices, partial(ChooseEvent, actor) if takes_any else None)

    def overhears(self, context: Context, line: Line) -> Event | None:
        actor = context.actor
        if not (actor[PENDING] or any(standing(actor))):
            return None
        said = words_said(context, line)
        is_taken = taken_up(actor, said or line.text, is_command=not said and is_command(context, line))
        return ChooseEvent(actor, said or line.text) if is_taken else None
