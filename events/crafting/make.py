from typing import Annotated

from ...engine.bus import Action, Attempt, Event, Failure, Outcome
from ...engine.systems.crafting.plans import Plan
from ...engine.systems.crafting.recipes import RECIPES, USUAL_VERB
from ...engine.world import Character, Entity
from ...engine.world.references import Ref


class MakeEvent(Action, frozen=True):
    """Carry out a recipe, with up to three things named for it. With no recipe, those things fit none."""

    recipe: Annotated[Entity | None, Ref(RECIPES.name)] = None
    item: Entity | None = None
    second: Entity | None = None
    third: Entity | None = None
    verb: str = USUAL_VERB

    @property
    def named(self) -> list[Entity]:
        return list(dict.fromkeys(thing for thing in (self.item, self.second, self.third) if thing is not None))

    @property
    def plan(self) -> Plan | None:
        return None if self.recipe is None else Plan(self.actor, self.recipe, self.named)

    def things(self) -> list[Entity]:
        plan = self.plan
        return [*self.named, *(plan.playing("target", "station") if plan else ())]

    def changes(self) -> list[Entity]:
        plan = self.plan
        return plan.playing("target", "ingredient", "liquid", "tool", "station") if plan else []


class MadeEvent(Outcome, frozen=True):
    """`item` is what was improved or gathered from, and `product` the first of the `products`."""

    actor: Character
    recipe: Entity
    item: Entity | None
    station: Entity | None
    product: Entity | None
    products: tuple[Entity, ...]
    used: tuple[Entity, ...]


class BotchedEvent(Failure, frozen=True):
    """The work came to nothing. It cost only its time."""

    actor: Character
    recipe: Entity


class RipenEvent(Event, frozen=True):
    """The yield of a recipe with a delay is due."""

    station: Entity
    products: tuple[Entity, ...]
    # The most that they may break into.
    stuff: int | None = None


class RipenedEvent(Outcome, frozen=True):
    station: Entity
    products: tuple[Entity, ...]


class LearnRecipeEvent(Attempt, frozen=True):
    recipe: Annotated[Entity, Ref(RECIPES.name)]
    actor: Character


class RecipeLearntEvent(Outcome, frozen=True):
    actor: Character
    recipe: Entity
