"""What recipes need, in words."""

from ...engine.bus import Listener, Message, Phrase, effect, report
from ...engine.narration.english import noun
from ...engine.systems.crafting.plans import Need, Plan, at_hand, needs_of
from ...engine.systems.crafting.recipes import RANK, SKILL, VERB, known_recipes
from ...engine.systems.matter.liquids import LIQUIDS
from ...engine.world import Entity, World
from ...events.crafting.recipes import RecipesEvent, RecipesListedEvent


class Needs:
    one = Message("{like}")
    several = Message("{number} {likes}")
    more = Message("{number} more {likes}")
    such = Message("{things} {quality}")
    something = Message("something {quality}")
    some_things = Message("{number} things {quality}")
    holding = Message("holding {liquid}")
    made_of = Message("made of {material}")
    measure = Message("{litres} L of {quality}")
    rank = Message("a rank of {rank} in {skill}")

    @classmethod
    def word(cls, world: World, need: Need, *, more: bool = False) -> Phrase:
        if need.part == "liquid":
            return cls.measure(litres=need.litres, quality=need.quality)
        if like := world.named("things", need.quality) or world.named("kinds", need.quality):
            return cls._more(like, need.number) if more else cls._counted(like, need.number)
        quality: Phrase | str = need.quality
        if world.named("materials", need.quality):
            quality = cls.made_of(material=need.quality)
        elif world.named(LIQUIDS.name, need.quality):
            quality = cls.holding(liquid=need.quality)
        if more:
            return cls.more(
                number=need.number, likes=cls.such(things="thing" + "s" * (need.number > 1), quality=quality)
            )
        return (cls.something if need.number == 1 else cls.some_things)(number=need.number, quality=quality)

    @classmethod
    def _more(cls, like: Entity, number: int) -> Phrase:
        return cls.more(number=number, likes=noun(like).bare if number == 1 else noun(like).several)

    @classmethod
    def _counted(cls, like: Entity, number: int) -> Phrase:
        words = noun(like)
        return cls.one(like=words.indefinite) if number == 1 else cls.several(number=number, likes=words.several)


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
