"""Which things some words name, and how well."""

from collections.abc import Callable, Sequence

from ..narration.english import noun, person_of
from ..systems.talk.small_talk import DETAILS
from ..world import Character, Entity
from ..world.traits import NPC
from .context import Context
from .elsewhere import anywhere, by_other_words
from .lexicon import NOUN, PART, TRAIT, fitting, lexicon
from .likeness import STATES, fit_by_traits
from .name_index import Roll
from .rewordings import others_for
from .unnamed import described, is_told_as_a_thing

# How well the words fit, how likely the thing is for the verb, and whether the words are plural.
Rank = tuple[int, bool, int, int, bool]
_MOST_TRAITS, _MOST_OTHER_WORDS = 8, 4


def by_rank(
    context: Context,
    words: tuple[str, ...],
    pool: Sequence[Entity],
    likely: Callable[[Character, Entity], int],
    roll: Roll | None,
) -> list[tuple[Rank, Entity]]:
    """The best first. `roll` is an index of the pool, if it is large."""
    actor, fits = context.actor, roll.fitting(words) if roll else fitting(words, pool)
    # Ashes are not several of a player called Ash.
    fits = [(fit, one) for fit, one in fits if not (one is actor and fit[1])]
    # A boat is likelier a canoe than a boat locker, and a dog a beagle than a dog biscuit.
    if fits and len(words) == 1 and all(fit[0] == PART for fit, _ in fits) and context.world[DETAILS]:
        sorts = (one for one in pool if _is_a_sort_of(one, words[0]) and (likely(actor, one) or one[NPC]))
        fits = [((NOUN, False), one) for one in sorts] or fits
    # Nor is a horse that is elsewhere a horse trough.
    is_a_modifier = fits and len(words) == 1 and all(fit[0] == PART and not one[NPC] for fit, one in fits)
    if (
        is_a_modifier
        and context.world[DETAILS]
        and any(one[NPC] and words[0] in lexicon(one).heads for one in anywhere(context, words))
    ):
        return []
    if not fits and len(words) <= _MOST_TRAITS:
        alike = roll.like(words) if roll else pool
        fits = [(fit, thing) for thing in alike if (fit := fit_by_traits(thing, words)) is not None]
        # One who is known to be a woman is likelier "the woman" than one who may be.
        known = [(fit, one) for fit, one in fits if one.section == "characters" and person_of(one) in ("he", "she")]
        fits = known if known and words[-1] in STATES and context.world[DETAILS] else fits
        # Wood is likelier a woodpile than whatever is wooden.
        if len(words) == 1 and context.world[DETAILS] and context.world.named("materials", words[0]):
            heaps = [one for one in pool if not lexicon(one).heads.isdisjoint(others_for().get(words[0], ()))]
            fits = [((TRAIT, False), one) for one in heaps] or fits
    if not fits and len(words) <= _MOST_OTHER_WORDS:
        fits = by_other_words(context, words, pool)
    # What the description names outright is likelier than what is only of that sort and in hand, or so tagged.
    is_vague = fits and all(
        fit[0] == TRAIT and (one.is_within(actor) or one.has(words[-1]) or (fit[1] and len(fits) == 1))
        for fit, one in fits
    )
    if is_vague and context.world[DETAILS] and is_told_as_a_thing(context, words[-1]):
        return []
    # Where it tells of tables, the one piano is not meant.
    is_stray = len(fits) == len(words) == 1 and fits[0][0][0] <= PART and not fits[0][1][NPC]
    told = described(context, actor.place or actor) if is_stray and context.world[DETAILS] else ()
    # Nor, where it tells of wire, the wire cutters in hand.
    if f"{words[0]}s" in told or (told and is_told_as_a_thing(context, words[0]) and fits[0][1].is_within(actor)):
        return []
    ranked = []
    for (quality, plural), thing in fits:
        likelihood = int(likely(actor, thing))
        ranked.append(((min(quality, NOUN), likelihood > 0, quality, likelihood, plural), thing))
    return sorted(ranked, key=lambda pair: pair[0], reverse=True) if len(ranked) > 1 else ranked


def _is_a_sort_of(thing: Entity, word: str) -> bool:
    names = lexicon(thing)
    is_compound = any(head.endswith(word) and len(head) > len(word) + 3 for head in names.heads)
    is_named_so = not names.heads.isdisjoint(others_for().get(word, ()))
    return word in thing.definition.kinds or is_compound or (is_named_so and not noun(thing).is_proper)
