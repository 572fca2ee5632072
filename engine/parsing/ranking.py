"""Which things some words name, and how well."""

from collections.abc import Callable, Sequence

from ..narration.english import noun, person_of
from ..systems.matter.liquids import LIQUID, mixture_of
from ..systems.talk.small_talk import DETAILS
from ..world import Character, Entity
from ..world.dictionary import nouns_for
from ..world.traits import ALIASES, FIXED, NPC
from .context import Context
from .elsewhere import anywhere, by_other_words
from .lexicon import NOUN, PART, TRAIT, Fit, fitting, lexicon
from .likeness import STATES, fit_by_traits
from .name_index import Roll
from .other_words import SURE, closeness_to, is_a_creature
from .tokens import PARTICLES, word_set
from .unnamed import described, described_as, is_told_as_a_thing

# How well the words fit, how likely the thing is for the verb, and whether the words are plural.
Rank = tuple[int, bool, int, int, bool]
Likelihood = Callable[[Character, Entity], int]
_MOST_TRAITS, _MOST_OTHER_WORDS, _MOST_BY_MEANING = 8, 4, 200
# Two things that a word is this nearly as close to are asked about. Scenery must be closer by a margin.
_TIE, _MARGIN = 0.08, 0.3
_NO_NAME = PARTICLES | word_set("all everything both one some any the")


def by_rank(
    context: Context, words: tuple[str, ...], pool: Sequence[Entity], likely: Likelihood, roll: Roll | None
) -> list[tuple[Rank, Entity]]:
    """By name, or else by traits, or else by other words; the best first. `roll` is an index of a large pool."""
    actor, fits = context.actor, roll.fitting(words) if roll else fitting(words, pool)
    # Ashes are not several of a player called Ash.
    fits = [(fit, one) for fit, one in fits if not (one is actor and fit[1])]
    if not fits and len(words) <= _MOST_TRAITS:
        fits = [(fit, one) for one in (roll.like(words) if roll else pool) if (fit := fit_by_traits(one, words))]
    if not fits and len(words) <= _MOST_OTHER_WORDS:
        fits = by_other_words(context, words, pool) or [
            ((TRAIT, False), one) for one in by_meaning(context, words, pool)
        ]
    if fits and len(words) == 1 and all(fit[0] <= PART for fit, _ in fits) and context.world[DETAILS]:
        fits = _better_than_weak(context, words[0], fits, [one for one in pool if likely(actor, one) or one[NPC]])
    ranked = []
    for (quality, plural), thing in fits:
        likelihood = int(likely(actor, thing))
        ranked.append(((min(quality, NOUN), likelihood > 0, quality, likelihood, plural), thing))
    return sorted(ranked, key=lambda pair: pair[0], reverse=True) if len(ranked) > 1 else ranked


def by_meaning(context: Context, words: tuple[str, ...], pool: Sequence[Entity], least: float = SURE) -> list[Entity]:
    """What the last word will best do for, among those that the others describe."""
    *others, word = words
    if len(word) < 3 or len(pool) > _MOST_BY_MEANING or word in _NO_NAME or not context.world[DETAILS]:
        return []
    suited = (one for one in pool if one is not context.actor and lexicon(one).words.issuperset(others))
    rated = {one: rating for one in suited if (rating := closeness_to(word, one)) >= least}
    best = max(rated.values(), default=0)
    # What the place tells of is meant first, and a broom that is yet to be found is not the broomstick here.
    if not rated or is_told_as_a_thing(context, word) or described_as(context, word, best + _MARGIN):
        return []
    others_here = (one for one in context.scope if one not in rated)
    if any(word in (*described(context, one), *" ".join(one[ALIASES]).split()) for one in others_here):
        return []
    namesakes = (one for one in anywhere(context, words) if word in lexicon(one).heads and one not in pool)
    if any(one[NPC] or (one.section == "things" and one not in context.seen) for one in namesakes):
        return []
    return [one for one, rating in rated.items() if rating > best - _TIE]


def _better_than_weak(
    context: Context, word: str, fits: list[tuple[Fit, Entity]], suited: list[Entity]
) -> list[tuple[Fit, Entity]]:
    """A word that is no name's main one is likelier meant for a sort of thing, or for something that has no name."""
    is_a_modifier, is_a_material = fits[0][0][0] == PART, context.world.named("materials", word) is not None
    if is_a_modifier and (twins := [(fit, one) for fit, one in fits if _is_as_good_as_its_name(one, word)]):
        return twins
    # Tea is likelier in the pot than a tea glass, a boat a canoe than a boat locker, and wood a woodpile than a loom.
    if is_a_modifier or is_a_material:
        rivals = [one for one in dict.fromkeys((*suited, *(one for _, one in fits))) if not noun(one).is_proper]
        sorts = [one for one in rivals if is_a_modifier and _is_or_holds(one, word)]
        if sorts := sorts or [one for one in rivals if closeness_to(word, one) > SURE]:
            return [((PART, False), one) for one in sorts]
    if is_a_material and not is_a_modifier:
        return [(fit, one) for fit, one in fits if one.matches("stuff") or _holds(one, word)]
    if any(one[NPC] for _, one in fits):
        # One who is known to be a woman is likelier "the woman" than one who may be.
        return [(fit, one) for fit, one in fits if word in STATES and person_of(one) in ("he", "she")] or fits
    # A horse that is elsewhere is no horse trough, nor a fuse a fuse box that the verb does not suit.
    is_unsuited = not any(one in suited for _, one in fits)
    namesakes = (one for one in anywhere(context, (word,)) if word in lexicon(one).heads) if is_a_modifier else ()
    is_away = any(
        one[NPC] or (is_unsuited and one.section == "things" and one.parent is not fits[0][1]) for one in namesakes
    )
    # The wire that the place tells of is not the wire cutters, nor its narrowboat the boat hook.
    is_aside = all(
        one.is_within(context.actor) or one.has(word) or word.endswith("s") != noun(one).is_plural for _, one in fits
    )
    is_scenery = is_aside and is_told_as_a_thing(context, word)
    is_scenery |= is_a_modifier and (described_as(context, word) or "").endswith(word)
    is_one_of_many = (
        not is_a_modifier and len(fits) == 1 and f"{word}s" in described(context, context.actor.place or context.actor)
    )
    is_away |= is_a_modifier and is_a_creature(word) and all(one[FIXED] for _, one in fits)
    return [] if is_away or is_one_of_many or is_scenery else fits


def _is_or_holds(thing: Entity, word: str) -> bool:
    return _holds(thing, word) or word in thing.definition.kinds or (word in STATES and STATES[word](thing))


def _holds(thing: Entity, liquid: str) -> bool:
    return bool(thing[LIQUID]) and any(lexicon(one).fit((liquid,)) for one in mixture_of(thing))


def _is_as_good_as_its_name(thing: Entity, word: str) -> bool:
    """A palm is a palm tree, and a girl the ghost of a girl."""
    names = lexicon(thing)
    is_last = thing[NPC] and any(name[-1:] == (word,) for name in (names.name, *names.aliases))
    return is_last or not names.heads.isdisjoint(nouns_for(word))
