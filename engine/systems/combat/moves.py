"""Moves that a foe shows a minute before it makes them, and the answers that undo each."""

from msgspec import Struct

from ...world import Character, Condition, Effects, Entity, Field, Prose, Query, Section, Tag
from ...world.references import Do, If, Ref, Say
from ...world.shapes import Choice, Many, Minutes, Number, Whole
from ..stats.afflictions import CONDITION
from .fight import foe_of, gap
from .weapons import Verb

_ON = "moves"
# How often an ordinary blow is chosen, beside the weights of a fighter's moves.
PLAIN_WEIGHT = 2

MOVES = Section(_ON, "What foes do in a fight besides an ordinary blow.", short="sign")
SIGN: Field[Prose | None] = Field("sign", None, Say("target"), "What is seen a minute before it is made.", on=_ON)
ANSWERS: Field[tuple[str, ...]] = Field(
    "answers", (), Many(Choice.of("block", "dodge", "feint", "strike", "kick", "approach")), "What undoes it.", on=_ON
)
FORCE: Field[float] = Field("force", 1, Number(0, 100), "What its blow is multiplied by; 0 for no blow.", on=_ON)
MOVE_VERB = Field("strike_verb", "", Verb(), "The verb for its blow.", on=_ON)
MADE_FROM = Field("from", "near", Choice.of("near", "afar", "anywhere"), "The distance that it is made from.", on=_ON)
WEIGHT: Field[float] = Field("weight", 2, Number(0, 1000), "How often it is chosen; an ordinary blow has 2.", on=_ON)
PAUSE = Field("every", 1, Minutes(1), "The least time between two showings of it.", on=_ON)
LEAST_LEVEL = Field("requirement", 0, Whole(0, "max_level"), "The level needed to make it.", on=_ON)
ONLY_IF: Field[Condition | None] = Field("if", None, If("target"), "When it can be chosen.", on=_ON)
LEAVES: Field[tuple[Entity, ...]] = Field("afflicts", (), Many(CONDITION), "Conditions that it brings.", on=_ON)
SEQUEL: Field[Effects | None] = Field("do", None, Do("target"), "What else it does, unless its blow misses.", on=_ON)
CLOSES = Tag("closes", "It carries its maker up to its target.", on=_ON)
SWEEPS = Tag("sweeps", "It is made at all who are fighting its maker.", on=_ON)
PARRIES = Tag("parries", "While it is shown, a blow with a weapon is turned, and its striker is off balance.", on=_ON)
CASTS = Tag("spellwork", "It is the casting of its maker's best spell.", on=_ON)

REPERTOIRE: Field[tuple[Entity, ...]] = Field(
    "moves",
    (),
    Many(Ref(_ON)),
    "The moves that it has; as a setting, those of every foe.",
    on=("characters", "settings"),
)


class Intent(Struct, frozen=True):
    move: Entity
    target: Character


INTENT: Field[Intent | None] = Field("intended_move", None, on="characters", until_moved=True)
# When each of its moves was last shown.
SHOWN_AT: Field[dict[Entity, int]] = Field("moves_shown_at", {}, on="characters", until_moved=True)
# The moves that a player has undone, and needs no more advice about.
MASTERED: Field[frozenset[Entity]] = Field("moves_mastered", frozenset(), on="characters")


def move_of(fighter: Entity) -> Entity | None:
    """What it has shown, and will do next."""
    intent = fighter[INTENT]
    return intent.move if intent is not None and foe_of(fighter) is not None else None


def moves_of(fighter: Entity) -> list[Entity]:
    known = dict.fromkeys((*fighter[REPERTOIRE], *fighter.world[REPERTOIRE]))
    return [move for move in known if move[LEAST_LEVEL] <= fighter[Character.level]]


def moves_at_hand(fighter: Character, target: Character) -> list[Entity]:
    """Those that it could begin now."""
    where, now, shown = "afar" if gap(fighter, target) else "near", fighter.world.now, fighter[SHOWN_AT]
    roles = {"self": fighter, "actor": fighter, "target": target}
    return [
        move
        for move in moves_of(fighter)
        if move[MADE_FROM] in (where, "anywhere")
        and (move not in shown or now >= shown[move] + move[PAUSE])
        and ((condition := move[ONLY_IF]) is None or condition.holds(roles))
    ]


NEXT_MOVE = Query("next_move", move_of, "The move that it has shown, and will make next.")
