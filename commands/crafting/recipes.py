from ...engine.parsing import Command
from ...events.crafting.recipes import RecipesEvent


class RecipesCommand(Command):
    """List the recipes that you know, and what each needs."""

    keyword, category = "Recipes", "Crafting"
    phrasings = ("check|show|list recipes", "check|show|list my recipes")
    examples = ("recipes",)
    event = RecipesEvent
