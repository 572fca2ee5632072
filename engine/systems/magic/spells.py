"""Spells and powers: what they cost and do, and who knows them."""

from collections.abc import Mapping

from ...world import Character, Condition, Effects, Entity, Field, Prose, Relation, Section, Tag
from ...world.references import Do, If, Ref, Say
from ...world.shapes import Choice, Many, Minutes, Number, Text, Whole
from ..combat.health import MANA
from ..matter.elements import ElementName
from ..stats.afflictions import AFFLICTIONS, CONDITION
from ..stats.skills import skill
from ..stats.totals import influences, might, stat

_ON = "spells"
SPELL = Ref(_ON)
SPELLS = Section(_ON, "Spells and powers.")
COST = Field("cost", 5, Whole(0), "The mana that it takes for each degree of power.", on=_ON)
MAX_POWER = Field("max_power", 3, Whole(1, 100), "The highest power that can be chosen, if it has a cost.", on=_ON)
COOLDOWN = Field("cooldown", 0, Minutes(), "How long before it can be used again.", on=_ON)
LEAST_LEVEL = Field("requirement", 0, Whole(0, "max_level"), "The level needed to cast it.", on=_ON)
REQUIRES: Field[Condition | None] = Field("requires", None, If("target", "power"), "What else must hold.", on=_ON)
OTHERWISE: Field[Prose | None] = Field("refuse", None, Say("target", "power"), "The words when it does not.", on=_ON)
AIM = Field("aim", "any", Choice.of("any", "self", "place"), "What it is cast on.", on=_ON)
ELEMENT = Field("element", "", ElementName(), "The element that its target meets, as strong as its power.", on=_ON)
SPELL_DAMAGE: Field[float] = Field("damage", 0, Number(0, 10**6), "Health taken for each degree of power.", on=_ON)
HEALS: Field[float] = Field("heals", 0, Number(0, 10**6), "Health given for each degree of power.", on=_ON)
AFFLICTS: Field[tuple[Entity, ...]] = Field(
    "afflicts", (), Many(CONDITION), "Conditions that it brings, lasting longer with power.", on=_ON
)
WORKS: Field[Effects | None] = Field("do", None, Do("target", "power"), "Whatever else it does.", on=_ON)
SPELL_RANGE: Field[float] = Field("range", 30, Number(0), "How many metres it carries.", on=_ON)
HOSTILE = Tag("hostile", "Casting it on someone is an attack, though it does no damage.", on=_ON)
KNOWN: Field[tuple[Entity, ...]] = Field(
    "spells",
    (),
    Many(SPELL),
    "Spells for whoever is, wears, holds, suffers or chooses it.",
    on=("things", "conditions", "callings", "talents"),
)
CALLED: Field[tuple[str, ...]] = Field("aliases", (), Many(Text()), "Other names that a player may type.", on=_ON)
CHARGE: Field[Entity | None] = Field("stored_spell", None, SPELL, "A spell that anyone can cast from it, for no mana.")
CHARGES = Field("charges", 1, Whole(0), "How many more times its stored spell can be cast.")
READY_AT: Field[Mapping[Entity, int]] = Field("spells_ready_at", {}, on="characters")


def spells_of(character: Entity) -> list[Entity]:
    return list(dict.fromkeys(spell for one in influences(character) for spell in one[KNOWN]))


def source_of(caster: Entity, spell: Entity) -> Entity | None:
    """What it carries that would cast a spell that it does not know."""
    stores = (one for one in caster.contents if one[CHARGE] is spell and one[CHARGES])
    return None if spell in spells_of(caster) else next(stores, None)


def highest_power(spell: Entity) -> int:
    return spell[MAX_POWER] if spell[COST] else 1


def is_hostile(spell: Entity) -> bool:
    return spell[HOSTILE] or spell[SPELL_DAMAGE] > 0


def spells_to_hurl(caster: Entity, foe: Entity) -> list[Entity]:
    """The hostile ones that it has the mana and time for and that would do something, the most harmful first."""
    return [
        spell
        for spell in sorted(filter(is_hostile, spells_of(caster)), key=lambda spell: -spell[SPELL_DAMAGE])
        if spell[COST] <= MANA.left(caster)
        and not minutes_until_ready(caster, spell)
        and not (spell[AFFLICTS] and not spell[SPELL_DAMAGE] and {*spell[AFFLICTS]} <= {*foe[AFFLICTIONS]})
    ]


def minutes_until_ready(character: Entity, spell: Entity) -> int:
    return max(0, character[READY_AT].get(spell, 0) - character.world.now)


def spell_power(caster: Character) -> float:
    """What the damage and healing of its spells are multiplied by."""
    percent = stat(caster, "spell_power", 100) * (3 + caster.level) / 4
    return max(0, percent / 100) * might(caster) * (1 + skill(caster, "magic") / 100)


CASTS = Relation("casts", lambda one, like: any(spell.is_a(like) for spell in spells_of(one)), "It has that spell.")
