from ...engine.parsing import Command, Named
from ...engine.systems.quests.quests import in_hand
from ...events.quests.hint import HintEvent


class HintCommand(Command):
    """Get a next step, for your first quest or for one that you name."""

    keyword, aliases, category, is_basic = "Hint", ("hints", "clue"), "Game", True
    phrasings = (
        "hint|hints {quest}",
        "hint|hints for|about|on {quest}",
        "what now|next",
        "what should|do i do",
        "what should|do i do now|next",
        "help me",
        "walkthrough|walkthru",
        "i'm stuck",
        "i am stuck",
    )
    slots = {"quest": Named("quest in hand", lambda actor: {quest.name: quest for quest in in_hand(actor)})}
    examples = ("hint", "hint lost ring")
    event = HintEvent
