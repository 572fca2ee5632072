"""Recipes say what they need by property, so they work on things that their author never saw."""

from collections.abc import Mapping
from typing import Any

from ...world import Condition, Effects, Entity, Field, Prose, Section, Tag
from ...world.limits import LONGEST_ACTION
from ...world.reading import Invalid, Reader
from ...world.references import Do, If, Placement, Placements, Quality, Ref, Say
from ...world.shapes import Flag, Many, Minutes, Number, Schema, Shape, Table, Whole, Word
from ..matter.liquids import LIQUIDS
from ..stats.skills import TOP_RANK

RECIPES = Section("recipes", "Ways to make, improve or gather things.", short="ingredients")
USUAL_VERB = "make"
_ROLES = ("item", "station", "product")


class _Verb(Word):
    def read(self, raw: Any, reader: Reader) -> str:
        if not (word := super().read(raw, reader)).isalpha():
            raise Invalid("A verb is one word.")
        return word


class _Need(Shape[Any]):
    """Whatever a recipe needs, it makes the thing of its own name unless it says otherwise; so that must be defined."""

    def __init__(self, shape: Shape[Any]) -> None:
        self._shape = shape

    def read(self, raw: Any, reader: Reader) -> Any:
        recipe = reader.defining
        reader.later(lambda: _is_plain(recipe) and reader.entity(recipe.name, ("things",), placing=True))
        return self._shape.read(raw, reader)

    def schema(self) -> Schema:
        return self._shape.schema()


def _key(name: str, default: Any, shape: Shape[Any], doc: str) -> Field[Any]:
    return Field(name, default, shape, doc, on=RECIPES.name)


VERB: Field[str] = _key("verb", USUAL_VERB, _Verb(), 'The command that carries it out, such as "cook".')
INGREDIENTS: Field[tuple[Placement, ...]] = _key(
    "ingredients",
    (),
    _Need(Placements(Quality())),
    "What it uses up: tags, kinds, materials or things, with counts.",
)
MEASURES: Field[Mapping[Entity, float]] = _key(
    "liquids", {}, _Need(Table(Number(0.001), Ref(LIQUIDS.name))), "The litres of each liquid that it uses up."
)
TOOLS: Field[tuple[str, ...]] = _key("tools", (), _Need(Many(Quality())), "What must be carried, and is kept.")
STATION: Field[str] = _key("station", "", _Need(Quality()), "What must be at hand, such as a forge or a fire.")
TARGET: Field[str] = _key("target", "", _Need(Quality()), "What it improves or gathers from. Scripts call it item.")
SKILL: Field[str] = _key("skill", "", Word(), "The skill that it calls for and trains.")
RANK: Field[int] = _key("rank", 0, Whole(0, TOP_RANK), "The least rank in its skill.")
SUCCESS: Field[int] = _key("success", 100, Whole(0, 100), "How often in 100 it works. Each spare rank adds one.")
WORK: Field[int] = _key("minutes", 10, Minutes(1, LONGEST_ACTION), "How long the work takes.")
ONLY_IF: Field[Condition | None] = _key("if", None, If(*_ROLES), "It cannot be done unless this holds.")
REFUSAL: Field[Prose | None] = _key("refuse", None, Say(*_ROLES), 'What is said when "if" does not hold.')
MAKES: Field[tuple[Placement, ...]] = _key("makes", (), Placements(), "What it yields; else the thing of its name.")
COPIES: Field[int] = _key("copies", 0, Whole(0, 1000), "How many of its first ingredient it yields, as a crop does.")
DELAY: Field[int] = _key("delay", 0, Minutes(), "How long its yield takes to appear, at its station.")
FINISH: Field[Effects | None] = _key("do", None, Do(*_ROLES), "What else happens when it works.")
SAYING: Field[Prose | None] = _key("say", None, Say(*_ROLES), "What is said when it works.")
TIMES: Field[int] = _key("times", 0, Whole(0), "How often it works on one target or station; 0 for no limit.")
RENEWS: Field[int] = _key("renews", 0, Minutes(), "How long after its last use those times come back.")
TAKES_METAL: Field[bool] = _key("takes_metal", False, Flag(), "What it yields is of the metal that went in.")
SECRET = Tag("secret", "It must be learnt, or found by trying its ingredients together.", on=RECIPES.name)

KNOWN_RECIPES: Field[tuple[Entity, ...]] = Field(
    "recipes", (), Many(Ref(RECIPES.name)), "The secret recipes that it knows.", on="characters"
)
# For each recipe: how often it has been used on this thing, and when last.
WORKED: Field[Mapping[Entity, tuple[int, int]]] = Field("worked", {})


def _is_plain(recipe: Entity) -> bool:
    return not recipe[MAKES] and not recipe[COPIES] and recipe[FINISH] is None


def products_of(recipe: Entity) -> list[Entity]:
    namesake = recipe.world.named("things", recipe.name) if _is_plain(recipe) else None
    return [namesake] if namesake else [one.what for one in recipe[MAKES] for _ in range(one.count)]


def knows_recipe(actor: Entity, recipe: Entity) -> bool:
    return not recipe[SECRET] or recipe in actor[KNOWN_RECIPES]


def known_recipes(actor: Entity) -> list[Entity]:
    return [recipe for recipe in actor.world.section(RECIPES.name) if knows_recipe(actor, recipe)]


def uses_of(recipe: Entity, thing: Entity) -> int:
    """Renewal is read from the clock, so a far mine needs no timer."""
    count, last = thing[WORKED].get(recipe, (0, 0))
    return 0 if recipe[RENEWS] and thing.world.now >= last + recipe[RENEWS] else count


def is_spent(recipe: Entity, thing: Entity) -> bool:
    return 0 < recipe[TIMES] <= uses_of(recipe, thing)
