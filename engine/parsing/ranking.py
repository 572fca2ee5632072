"""Which things some words name, and how well."""

from collections.abc import Callable, Sequence

from ..packs.naming.phrases import singulars
from ..systems.talk.small_talk import DETAILS
from ..world import Character, Entity
from ..world.traits import ALIASES, NPC
from .context import Context
from .elsewhere import by_other_words, namesakes
from .lexicon import NOUN, PART, TRAIT, fitting, lexicon
from .likeness import fit_by_traits
from .name_index import Roll
from .other_words import SURE, closeness_to
from .tokens import PARTICLES, word_set
from .unnamed import described, described_as, is_told_as_a_thing
from .weak_words import likelier_than

# How well the words fit, how likely the thing is for the verb, and whether the words are plural.
Rank = tuple[int, bool, int, int, bool]
Likelihood = Callable[[Character, Entity], int]
_MOST_TRAITS, _MOST_OTHER_WORDS, _MOST_BY_MEANING = 8, 4, 200
# Two things that a word is this nearly as close to are asked about. Scenery must be closer by a margin.
_TIE, _MARGIN = 0.08, 0.3
_NO_NAME = PARTICLES | word_set("all everything both one some any the pocket pockets")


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
        fits = [
            ((TRAIT, False), one) for one in by_other_words(context, words, pool) or by_meaning(context, words, pool)
        ]
    if fits and len(words) == 1 and all(fit[0] <= PART for fit, _ in fits) and context.world[DETAILS]:
        fits = likelier_than(fits, context, words[0], [one for one in pool if likely(actor, one) or one[NPC]])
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
    # But a toadstool is one of the toadstools, and a card the keycard in hand.
    in_hand = [one for one in rated if one.is_within(context.actor) and lexicon(one).name[-1].endswith(word)]
    if in_hand:
        return in_hand
    is_one_of_them = any(word in singulars(lexicon(one).name[-1]) for one in rated)
    is_scenery = rated and (is_told_as_a_thing(context, word) or described_as(context, word, best + _MARGIN))
    if not rated or (is_scenery and not is_one_of_them):
        return []
    others_here = (one for one in context.scope if one not in rated)
    if any(word in (*described(context, one), *" ".join(one[ALIASES]).split()) for one in others_here):
        return []
    away = (one for one in namesakes(context, words) if one not in pool)
    if any(one[NPC] or (one.section == "things" and one not in context.seen) for one in away):
        return []
    return [one for one, rating in rated.items() if rating > best - _TIE]
