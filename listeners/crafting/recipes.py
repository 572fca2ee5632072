"""What recipes need, in words."""

from ...engine.bus import Listener, Message, effect, report
from ...engine.systems.crafting.needs import Needs
from ...engine.systems.crafting.plans import Plan, at_hand, needs_of
from ...engine.systems.crafting.recipes import RANK, SKILL, VERB, known_recipes
from ...events.crafting.recipes import RecipesEvent, RecipesListedEvent


class Recipes(Listener):
    @effect
    def list_recipes(self, event: RecipesEvent) -> None:
        self.post(RecipesListedEvent(event.actor))


class PlayerRecipes(Listener):
    line = Message("{verb:cap} {recipe:name}: {needs}")
    ready = Message("{verb:cap} {recipe:name} (all at hand): {needs}")
    nothing = Message("nothing")
    none = Message("{actor} [know] no recipes")

    @report
    def show(self, event: RecipesListedEvent) -> None:
        actor, pool, known = event.actor, at_hand(event.actor), known_recipes(event.actor)
        for recipe in known:
            needs = [Needs.word(self.world, need) for need in needs_of(recipe)]
            needs += [Needs.rank(rank=recipe[RANK], skill=recipe[SKILL])] if recipe[RANK] and recipe[SKILL] else []
            line = self.line if Plan(actor, recipe, (), pool).missing else self.ready
            self.tell(actor, line(verb=recipe[VERB], recipe=recipe, needs=needs or self.nothing()))
        if not known:
            self.tell(actor, self.none(), event)
