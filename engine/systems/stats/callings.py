"""A calling is chosen once, and a talent at each level after the first."""

from ...world import Character, Condition, Effects, Entity, Field, Relation, Section, Tag
from ...world.references import Do, If, Ref
from ...world.shapes import Many, Text, Whole

_BOTH = ("callings", "talents")

CALLINGS = Section("callings", "What a character can choose to be.")
TALENTS = Section("talents", "What a character can choose to gain at a level.")
CALLING: Field[Entity | None] = Field("calling", None, Ref("callings"), "Its calling.", on="characters")
TAKEN: Field[tuple[Entity, ...]] = Field("talents", (), Many(Ref("talents")), "Its talents.", on="characters")
OTHER_NAMES: Field[tuple[str, ...]] = Field(
    "aliases", (), Many(Text()), "Other names that a player may type.", on=_BOTH
)
OPEN_TO: Field[tuple[Entity, ...]] = Field(
    "callings", (), Many(Ref("callings")), "The callings that can take it; all, if none is named.", on="talents"
)
LEAST_LEVEL = Field("requirement", 0, Whole(0, "max_level"), "The level needed to choose it.", on=_BOTH)
ONLY_IF: Field[Condition | None] = Field("if", None, If(), "What else must be true of the actor.", on=_BOTH)
ON_CHOOSING: Field[Effects | None] = Field("do", None, Do(), "What happens when it is chosen.", on=_BOTH)
TIMES = Field("times", 1, Whole(1), "How many times it can be taken.", on="talents")
STOCK = Tag("stock", "It is offered only where the packs have no calling of their own.", on="callings")
# Only one who has fought is told of callings and talents unasked.
HAS_FOUGHT = Field("has_fought", False, on="characters")


def training_of(character: Entity) -> list[Entity]:
    calling = character[CALLING]
    return [*character[TAKEN]] if calling is None else [calling, *character[TAKEN]]


def _is_open(actor: Entity, choice: Entity) -> bool:
    condition = choice[ONLY_IF]
    is_ready = actor[Character.level] >= choice[LEAST_LEVEL]
    return is_ready and (condition is None or condition.holds({"self": actor, "actor": actor}))


def open_callings(actor: Entity) -> list[Entity]:
    callings = [] if actor[CALLING] else actor.world.section("callings")
    return [one for one in [one for one in callings if not one[STOCK]] or callings if _is_open(actor, one)]


def open_talents(actor: Entity) -> list[Entity]:
    """Its calling's come first."""
    found = [
        one
        for one in actor.world.section("talents")
        if actor[TAKEN].count(one) < one[TIMES] and actor[CALLING] in (one[OPEN_TO] or [actor[CALLING]])
    ]
    return sorted((one for one in found if _is_open(actor, one)), key=lambda one: not one[OPEN_TO])


def talents_due(actor: Entity) -> int:
    return max(0, actor[Character.level] - 1 - len(actor[TAKEN]))


TRAINED_IN = Relation(
    "mastered", lambda one, like: any(had.is_a(like) for had in training_of(one)), "It has that talent or calling."
)
