from collections.abc import Iterable
from math import ceil
from typing import Any

from ...engine.bus import Listener, Message, Phrase, Report, Result, Verdict, check, effect, react, report, step
from ...engine.systems.crafting import recipes
from ...engine.systems.crafting.needs import Needs
from ...engine.systems.crafting.plans import Plan
from ...engine.systems.guilds.halls import home_advantage
from ...engine.systems.items.carrying import is_anothers
from ...engine.systems.items.ownership import is_free_for
from ...engine.systems.matter.pieces import share_out, stuff_given
from ...engine.systems.stats.skills import skill
from ...engine.world import Chance, Entity
from ...engine.world.traits import CONTAINER, SUPPORTER
from ...events.crafting.make import (
    BotchedEvent,
    LearnRecipeEvent,
    MadeEvent,
    MakeEvent,
    RecipeLearntEvent,
    RipenedEvent,
    RipenEvent,
)
from ...events.items.take import TakeEvent
from ...events.liquids.amounts import DrainEvent
from ...events.skills.practise import PractiseEvent


def _roles(event: MakeEvent, plan: Plan) -> dict[str, Any]:
    return {"actor": event.actor, "item": plan.one("target"), "station": plan.one("station")}


class Make(Listener):
    no_recipe = Message("{actor} [know] of nothing to {verb} with {things}")
    unknown = Message("{actor} [do] not know how to {verb} that")
    no_use = Message("{things} [are] of no use for that")
    lacking = Message("For that, {actor} still [need] {needs}")
    anothers = Message("Someone else has {things}")
    unskilled = Message("That takes a rank of {rank} in {skill}, and {actor} [have] {present}")
    finished = Message("Nothing more of that sort can be done with {thing}")
    exhausted = Message("{thing} [have] nothing more to give for now")
    not_now = Message("That cannot be done as things stand")

    @check()
    def recipe_is_known(self, event: MakeEvent) -> Verdict:
        plan = event.plan
        if event.recipe is not None and plan and (recipes.knows_recipe(event.actor, event.recipe) or plan.is_spelt_out):
            return True
        return self.no_recipe(things=event.named) if event.named else self.unknown()

    @check()
    def everything_is_at_hand(self, event: MakeEvent) -> Verdict:
        plan = event.plan
        assert plan is not None
        if plan.unused:
            return self.no_use(things=plan.unused)
        begun = {need.quality for need, things in plan.cast if things}
        needs = [Needs.word(self.world, need, more=need.quality in begun) for need in plan.missing]
        return not needs or self.lacking(needs=needs)

    @check()
    def nothing_is_in_other_hands(self, event: MakeEvent) -> Verdict:
        held = [thing for thing in event.named if is_anothers(thing, event.actor)]
        return not held or self.anothers(things=held)

    @check()
    def actor_has_the_skill(self, event: MakeEvent) -> Verdict:
        assert event.recipe is not None
        name, rank = event.recipe[recipes.SKILL], event.recipe[recipes.RANK]
        present = skill(event.actor, name) if name else rank
        return present >= rank or self.unskilled(rank=rank, skill=name, present=present)

    @check()
    def source_is_not_spent(self, event: MakeEvent) -> Verdict:
        recipe, plan = event.recipe, event.plan
        assert recipe is not None and plan is not None
        source = plan.one("target", "station")
        if source is None or not recipes.is_spent(recipe, source):
            return True
        return (self.exhausted if recipe[recipes.RENEWS] else self.finished)(thing=source)

    @check()
    def recipe_allows_it(self, event: MakeEvent) -> Verdict:
        recipe, plan = event.recipe, event.plan
        assert recipe is not None and plan is not None
        condition, refusal, roles = recipe[recipes.ONLY_IF], recipe[recipes.REFUSAL], _roles(event, plan)
        if condition is None or condition.holds({"self": recipe, **roles}):
            return True
        return self.not_now() if refusal is None else self.prose(refusal, recipe, **roles)

    @step(order="late")
    def pick_up_what_it_uses(self, event: MakeEvent) -> TakeEvent | None:
        """What lies ready on the station is left there, unless taking it is a matter for its owner."""
        plan = event.plan
        assert plan is not None
        for thing in plan.playing("ingredient"):
            is_ready = plan.is_on_the_station(thing) and is_free_for(event.actor, thing)
            if not (is_ready or thing.is_within(event.actor)):
                return TakeEvent(event.actor, thing)
        return None

    @effect
    def make(self, event: MakeEvent) -> Result | None:
        actor, recipe, plan = event.actor, event.recipe, event.plan
        assert recipe is not None and plan is not None
        self.spend(ceil(recipe[recipes.WORK] / home_advantage(actor)) - event.minutes)
        name, odds = recipe[recipes.SKILL], recipe[recipes.SUCCESS]
        odds += skill(actor, name) - recipe[recipes.RANK] if name else 0
        if odds < 100 and not Chance(actor).percent(odds * home_advantage(actor)):
            self.post(BotchedEvent(actor, recipe))
            return None
        used, products = plan.playing("ingredient"), self._yield(event, recipe, plan)
        roles = {**_roles(event, plan), "product": next(iter(products), None)}
        self.post(MadeEvent(recipe=recipe, products=products, used=tuple(used), **roles))
        if (source := plan.one("target", "station")) is not None and recipe[recipes.TIMES]:
            uses = recipes.uses_of(recipe, source) + 1, self.world.now
            source[recipes.WORKED] = {**source[recipes.WORKED], recipe: uses}
        drains = [DrainEvent(one, need.litres, actor) for need, things in plan.cast if need.litres for one in things]
        result = self.attempt_all(drains)
        return result if result.refused else self.run(recipe[recipes.FINISH], {"self": recipe, **roles})

    def _yield(self, event: MakeEvent, recipe: Entity, plan: Plan) -> tuple[Entity, ...]:
        """The ingredients go first, to leave room in the inventory."""
        used = plan.playing("ingredient")
        copies = round(recipe[recipes.COPIES] * (home_advantage(event.actor) if recipe[recipes.DELAY] else 1))
        likes = [
            *recipes.products_of(recipe),
            *(one.definition.base.entity for one in used[:1] * copies),
        ]
        stuff = None if recipe[recipes.COPIES] else stuff_given(used, likes)
        for thing in used:
            self.destroy(thing)
        if not recipe[recipes.DELAY]:
            return self._produce_all(likes, event.actor, stuff)
        site = plan.one("station") or plan.one("target") or event.actor.place or event.actor
        name = f"ripen {self.world.count('ripenings')}"
        self.world.schedule(site, name, recipe[recipes.DELAY], RipenEvent(site, tuple(likes), stuff))
        return ()

    def _produce_all(self, likes: Iterable[Entity], to: Entity, stuff: int | None) -> tuple[Entity, ...]:
        products = tuple(self._produce(like, to) for like in likes)
        share_out(stuff, products)
        return products

    def _produce(self, like: Entity, to: Entity) -> Entity:
        is_carriable = like.section == "things" and not like.has("fixed")
        return self.spawn(like, to if is_carriable or to.section == "locations" else to.place)

    @react
    def ripen(self, event: RipenEvent) -> None:
        site = event.station
        holder = site if site[CONTAINER] or site[SUPPORTER] or site.section == "locations" else site.parent or site
        self.post(RipenedEvent(site, self._produce_all(event.products, holder, event.stuff)))

    @react
    def learn_by_doing(self, event: MadeEvent | BotchedEvent) -> None:
        if isinstance(event, MadeEvent):
            self.attempt(LearnRecipeEvent(event.recipe, event.actor))
        if name := event.recipe[recipes.SKILL]:
            self.attempt(PractiseEvent(event.actor, name))

    @effect
    def learn(self, event: LearnRecipeEvent) -> None:
        if not recipes.knows_recipe(event.actor, event.recipe):
            event.actor[recipes.KNOWN_RECIPES] += (event.recipe,)
            self.post(RecipeLearntEvent(event.actor, event.recipe))


class PlayerMake(Listener):
    made = Message("{actor} [make] {products:a}")
    made_from = Message("{actor} [make] {products:a} from {used:a}")
    worked = Message("{actor} [make] {things}")
    gathered = Message("{actor} [get] {products:a} from {item}")
    pending = Message("It will be ready in {minutes:time}")
    ripened = Report(RipenedEvent, "{products:a} [are] ready at {station}")
    botched = Report(BotchedEvent, "{actor} [work] at it, with nothing to show this time")
    learnt = Report(RecipeLearntEvent, "{actor} [learn] the recipe for {recipe:name}", private=True)

    @report
    def confirm(self, event: MadeEvent) -> None:
        recipe = event.recipe
        if (saying := recipe[recipes.SAYING]) is not None:
            roles = {"actor": event.actor, "item": event.item, "station": event.station, "product": event.product}
            self.tell(event.actor, self.prose(saying, recipe, **roles))
        elif (phrase := self._words(event)) is not None:
            template = phrase.template.replace("[make]", f"[{recipe[recipes.VERB]}]")
            self.announce(phrase._replace(template=template), event)
        if recipe[recipes.DELAY]:
            self.tell(event.actor, self.pending(minutes=recipe[recipes.DELAY]))

    def _words(self, event: MadeEvent) -> Phrase | None:
        if event.products:
            return self.gathered() if event.item else self.made_from() if len(event.used) > 1 else self.made()
        things = [event.item] if event.item else event.used
        return self.worked(things=things) if things else None
