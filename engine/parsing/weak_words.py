"""A word that fits a thing, but is not the main one of its name, may be meant for something else."""

from ..narration.english import noun, person_of
from ..systems.matter.liquids import LIQUID, mixture_of
from ..world import Entity
from ..world.dictionary import nouns_for
from ..world.traits import CLOSED, FIXED, NPC
from .context import Context
from .elsewhere import namesakes
from .lexicon import PART, Fit, lexicon
from .likeness import STATES
from .other_words import SURE, closeness_to, is_a_creature
from .rewordings import word_class
from .unnamed import described, described_as, is_told_as_a_thing

Fits = list[tuple[Fit, Entity]]
# A word of one of these sorts may be meant for what is named after it, as "cell" is for the cell door.
_BUILT = frozenset(("structure", "building", "room", "vehicle", "machine", "furniture"))
_LIKENESSES = ("remains", "carcass", "statue", "picture")


def likelier_than(fits: Fits, context: Context, word: str, suited: list[Entity]) -> Fits:
    """The first of these that holds. With nothing left, the word is for scenery or for what is elsewhere."""
    is_a_modifier, is_a_material = fits[0][0][0] == PART, context.world.named("materials", word) is not None
    if is_a_modifier and (twins := [(fit, one) for fit, one in fits if _is_as_good_as_its_name(one, word)]):
        return twins
    # Tea is likelier in the pot than a tea glass, a boat a canoe than a boat locker, and wood a woodpile than a loom.
    rivals = [one for one in dict.fromkeys((*suited, *(one for _, one in fits))) if not noun(one).is_proper]
    sorts = [one for one in rivals if _is_or_holds(one, word)] if is_a_modifier else []
    if (is_a_modifier or is_a_material) and (
        sorts := sorts or [one for one in rivals if closeness_to(word, one) > SURE]
    ):
        return [((PART, False), one) for one in sorts]
    if is_a_material and not is_a_modifier:
        return [(fit, one) for fit, one in fits if one.matches("stuff") or _holds(one, word)]
    things = [one for _, one in fits]
    # The gloves are in the box of gloves, which has only to be opened.
    if is_a_modifier and all(one[CLOSED] and one not in suited and _has_inside(one, word) for one in things):
        return []
    if any(one[NPC] for one in things):
        # One who is known to be a woman is likelier "the woman" than one who may be.
        return [(fit, one) for fit, one in fits if word in STATES and person_of(one) in ("he", "she")] or fits
    is_away = is_a_modifier and _is_away(context, word, things, is_suited=any(one in suited for one in things))
    return [] if is_away or _is_scenery(context, word, things, is_a_modifier=is_a_modifier) else fits


def _is_away(context: Context, word: str, things: list[Entity], *, is_suited: bool) -> bool:
    """A horse is no horse trough. Nor, where the verb does not suit them, is a ticket the ticket window."""
    is_another_thing = is_a_creature(word) or not (is_suited or _BUILT.intersection(nouns_for(word) or _BUILT))
    stands_for_it = (*_LIKENESSES, *["reservoir"] * (not is_a_creature(word)))
    is_a_fixture = all(one[FIXED] and not any(map(one.matches, stands_for_it)) for one in things)
    return (is_another_thing and is_a_fixture) or any(
        one[NPC] or (not is_suited and one.section == "things" and one.parent is not things[0])
        for one in namesakes(context, (word,))
    )


def _is_scenery(context: Context, word: str, things: list[Entity], *, is_a_modifier: bool) -> bool:
    """The wire that the place tells of is not the cutters in hand, nor its narrowboat the boat hook."""
    actor, is_plural = context.actor, word.endswith("s")
    is_aside = all(one.is_within(actor) or one.has(word) or is_plural != noun(one).is_plural for one in things)
    if is_aside and is_told_as_a_thing(context, word):
        return True
    if is_a_modifier:
        # In the shed, "shed" is not the shed door.
        return word in lexicon(actor.place or actor).heads or (described_as(context, word) or "").endswith(word)
    return len(things) == 1 and f"{word}s" in described(context, actor.place or actor)


def _has_inside(thing: Entity, word: str) -> bool:
    return any(word in lexicon(one).heads for one in thing.contents)


def _is_or_holds(thing: Entity, word: str) -> bool:
    return _holds(thing, word) or word in thing.definition.kinds or (word in STATES and STATES[word](thing))


def _holds(thing: Entity, liquid: str) -> bool:
    return bool(thing[LIQUID]) and any(lexicon(one).fit((liquid,)) for one in mixture_of(thing))


def _is_as_good_as_its_name(thing: Entity, word: str) -> bool:
    """A palm is a palm tree, a girl the ghost of a girl, and straw a pile of straw."""
    names = lexicon(thing)
    is_last = thing[NPC] or not word_class("heap").isdisjoint(names.name[:1])
    is_last = is_last and any(name[-1:] == (word,) for name in (names.name, *names.aliases))
    return is_last or not names.heads.isdisjoint(nouns_for(word))
