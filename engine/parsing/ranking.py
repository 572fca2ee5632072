"""Which things some words name, and how well."""

from collections.abc import Callable, Sequence

from ..narration.english import noun, person_of
from ..systems.talk.small_talk import DETAILS
from ..world import Character, Entity
from ..world.traits import NPC
from .context import Context
from .elsewhere import anywhere, by_other_words
from .lexicon import NOUN, PART, Fit, fitting, lexicon
from .likeness import STATES, fit_by_traits
from .name_index import Roll
from .rewordings import others_for, word_class
from .unnamed import described, is_told_as_a_thing

# How well the words fit, how likely the thing is for the verb, and whether the words are plural.
Rank = tuple[int, bool, int, int, bool]
Likelihood = Callable[[Character, Entity], int]
_MOST_TRAITS, _MOST_OTHER_WORDS = 8, 4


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
        fits = by_other_words(context, words, pool)
    if fits and len(words) == 1 and all(fit[0] <= PART for fit, _ in fits) and context.world[DETAILS]:
        fits = _better_than_weak(context, words[0], fits, [one for one in pool if likely(actor, one) or one[NPC]])
    ranked = []
    for (quality, plural), thing in fits:
        likelihood = int(likely(actor, thing))
        ranked.append(((min(quality, NOUN), likelihood > 0, quality, likelihood, plural), thing))
    return sorted(ranked, key=lambda pair: pair[0], reverse=True) if len(ranked) > 1 else ranked


def _better_than_weak(
    context: Context, word: str, fits: list[tuple[Fit, Entity]], suited: list[Entity]
) -> list[tuple[Fit, Entity]]:
    """A word that is no name's main one is likelier meant for a sort of thing, or for something that has no name."""
    is_a_modifier = fits[0][0][0] == PART
    # A boat is likelier a canoe than a boat locker, and wood a woodpile than whatever is wooden.
    if is_a_modifier or context.world.named("materials", word):
        sorts = [one for one in suited if _is_a_sort_of(one, word) or (is_a_modifier and word in one.definition.kinds)]
        if sorts:
            return [((PART, False), one) for one in sorts]
    if any(one[NPC] for _, one in fits):
        # One who is known to be a woman is likelier "the woman" than one who may be.
        return [(fit, one) for fit, one in fits if word in STATES and person_of(one) in ("he", "she")] or fits
    # A horse that is elsewhere is no horse trough, nor a fuse a fuse box that the verb does not suit.
    is_unsuited = not any(one in suited for _, one in fits)
    namesakes = (one for one in anywhere(context, (word,)) if word in lexicon(one).heads) if is_a_modifier else ()
    is_away = any(
        one[NPC] or (is_unsuited and one.section == "things" and one.parent is not fits[0][1]) for one in namesakes
    )
    # The wire that the place tells of is not the cutters in hand.
    is_aside = all(
        one.is_within(context.actor) or one.has(word) or word.endswith("s") != noun(one).is_plural for _, one in fits
    )
    is_one_of_many = (
        not is_a_modifier and len(fits) == 1 and f"{word}s" in described(context, context.actor.place or context.actor)
    )
    return [] if is_away or is_one_of_many or (is_aside and is_told_as_a_thing(context, word)) else fits


def _is_a_sort_of(thing: Entity, word: str) -> bool:
    """By the end of its main word, another word for it, or what it is a heap of."""
    names = lexicon(thing)
    is_compound = any(head.endswith(word) and len(head) > len(word) + 3 for head in names.heads)
    is_compound |= any(head.removeprefix(word) in word_class("compound end") - {head} for head in names.heads)
    is_named_so = not names.heads.isdisjoint(others_for().get(word, ())) and not noun(thing).is_proper
    return is_compound or is_named_so or names.name[-2:] in (("of", word), ("of", f"{word}s"))
