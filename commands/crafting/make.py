from collections.abc import Sequence
from typing import Any

from ...engine.bus import Message
from ...engine.parsing import Choice, Command, Context, Named, Things, Unclear
from ...engine.parsing.lexicon import NAME
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.crafting.plans import Plan, at_hand, needs_of
from ...engine.systems.crafting.recipes import (
    INGREDIENTS,
    MEASURES,
    RECIPES,
    TARGET,
    USUAL_VERB,
    VERB,
    is_spent,
    known_recipes,
    knows_recipe,
    products_of,
)
from ...engine.world import Character, Entity, World
from ...engine.world.traits import ALIASES
from ...events.crafting.make import MakeEvent

_WITH = "with|and|from|using|on|in|at|over"


def only_gathers(recipe: Entity) -> bool:
    return not recipe[INGREDIENTS] and not recipe[MEASURES] and bool(products_of(recipe))


class _Recipe(Named):
    def match(self, context: Context, span: Span) -> Match | Miss:
        """With an ingot in hand, "make ingot" asks for another, and not for whatever can be made of it."""
        found = super().match(context, span)
        return found._replace(likelihood=3) if isinstance(found, Match) and found.quality == NAME else found


class MakeCommand(Command):
    """Follow a recipe, or try things together to see what they make."""

    keyword, category = "Make", "Crafting"
    aliases: tuple[str, ...] = ("craft", "combine")
    syntax = (
        "{recipe}",
        f"{{recipe}} {_WITH} {{item}}",
        "{item}",
        f"{{item}} {_WITH} {{second}}",
        f"{{item}} {_WITH}|, {{second}} {_WITH} {{third}}",
        "with|from|in|at {item}",
    )
    phrasings: tuple[str, ...] = ("build|construct|forge|prepare|fashion|create|light|start {recipe}",)
    examples: tuple[str, ...] = ("make torch", "combine stick and rag")
    event = MakeEvent

    which_recipe = Message("Choose the recipe")
    which_thing = Message("Choose what to work on")

    def __init__(self, verb: str = USUAL_VERB, only: Entity | None = None) -> None:
        """With another verb it is that verb's own command, which knows only that verb's recipes."""
        self.verb, self._only = verb, only
        things = Things(self._has_a_part)
        self.slots = {
            "recipe": _Recipe("recipe", self._known, self._by_product),
            "item": things,
            "second": things,
            "third": things,
        }
        if verb != USUAL_VERB:
            self.keyword, self.aliases, self.examples = verb.capitalize(), (), ()
            self.phrasings = () if only is None else (verb,)
            self.__doc__ = f"{self.keyword} by a recipe, or try it with things that you name."

    def offshoots(self, world: World) -> Sequence[Command]:
        """A verb with one recipe that uses nothing up, such as "fish", needs no other word."""
        by_verb: dict[str, list[Entity]] = {}
        for recipe in world.section(RECIPES.name):
            by_verb.setdefault(recipe[VERB], []).append(recipe)
        return [
            MakeCommand(verb, first if not more and only_gathers(first) else None)
            for verb, (first, *more) in by_verb.items()
        ]

    def _ours(self, recipes: Sequence[Entity]) -> list[Entity]:
        return [recipe for recipe in recipes if self.verb in (USUAL_VERB, recipe[VERB])]

    def _known(self, actor: Character) -> dict[str, Entity]:
        recipes, pool = self._ours(known_recipes(actor)), at_hand(actor)
        recipes.sort(key=lambda recipe: len(Plan(actor, recipe, (), pool).missing))
        return {recipe.name: recipe for recipe in recipes}

    def _by_product(self, actor: Character) -> dict[str, Entity]:
        products = ((one, recipe) for recipe in self._ours(known_recipes(actor)) for one in products_of(recipe))
        return {name: recipe for one, recipe in products for name in (one.name, *one[ALIASES])}

    def _has_a_part(self, actor: Character, thing: Entity) -> int:
        """Only in a recipe that is known, so that nothing offered gives a secret away."""
        needs = (need for recipe in self._ours(known_recipes(actor)) for need in needs_of(recipe))
        return (thing.section == "things" and any(need.suits(thing) for need in needs)) * (1 + thing.is_within(actor))

    def make(self, context: Context, **values: Any) -> MakeEvent:
        event = MakeEvent(context.actor, verb=self.verb, **(values or {"recipe": self._only}))
        if event.recipe is not None and "recipe" in values and not event.named:
            event = self._by_any_means(event)
        if event.recipe is not None:
            return self._aimed(context, event) if event.recipe[TARGET] and not event.named else event
        recipes = self.fitting(context.actor, event.named)
        events = [MakeEvent(context.actor, recipe, verb=self.verb, **values) for recipe in recipes]
        if len(events) > 1:
            raise Unclear(
                self.which_recipe(), [Choice(one.name, made) for one, made in zip(recipes, events, strict=True)]
            )
        return events[0] if events else event

    def _by_any_means(self, event: MakeEvent) -> MakeEvent:
        """Asking for a thing means any known recipe for it that lacks nothing."""
        actor, named = event.actor, event.recipe
        assert named is not None
        alike = [one for one in self._ours(known_recipes(actor)) if products_of(one) == products_of(named) != []]
        ready = (one for one in (named, *alike) if not Plan(actor, one, ()).missing)
        return MakeEvent(actor, next(ready, named), verb=self.verb)

    def fitting(self, actor: Character, named: Sequence[Entity]) -> list[Entity]:
        """The recipes that use all that was named and lack nothing; failing that, the known one that lacks least."""
        pool, recipes = at_hand(actor), self._ours(actor.world.section(RECIPES.name))
        plans = {recipe: plan for recipe in recipes if not (plan := Plan(actor, recipe, named, pool)).unused}
        known = [recipe for recipe in plans if knows_recipe(actor, recipe)]
        found = [one for one, plan in plans.items() if one not in known and plan.is_spelt_out and not plan.missing]
        ready = [recipe for recipe in known if not plans[recipe].missing]
        return found[:1] or ready or sorted(known, key=lambda recipe: len(plans[recipe].missing))[:1]

    def _aimed(self, context: Context, event: MakeEvent) -> MakeEvent:
        """Improving the wrong sword cannot be put right, so with several to choose from it asks."""
        recipe = event.recipe
        assert recipe is not None
        targets = Things(lambda _, thing: next(needs_of(recipe)).suits(thing) and not is_spent(recipe, thing))
        choices = [
            Choice(label, MakeEvent(event.actor, recipe, thing, verb=self.verb))
            for label, thing in targets.choices(context)
        ]
        if len(choices) > 1:
            raise Unclear(self.which_thing(), choices)
        return event
