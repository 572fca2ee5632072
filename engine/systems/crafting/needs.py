"""What a recipe needs, in words."""

from ...narration import Message, Phrase
from ...narration.english import noun
from ...world import Entity, World
from ..matter.liquids import LIQUIDS
from .plans import Need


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
