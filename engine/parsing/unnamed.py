"""What is there though nothing has its name: what descriptions mention, and the parts of things and of bodies."""

import re
from functools import partial
from itertools import chain, pairwise

from ..narration.clauses import clauses_of, ends_a_name
from ..narration.styles import REFUSAL, plain
from ..script.awaited import is_ruled
from ..systems.aftermath.descriptions import as_it_is
from ..systems.talk.small_talk import DETAILS, PARTS
from ..world import Entity, Prose
from ..world.dictionary import nouns_for
from ..world.perception import is_lit
from ..world.traits import CONTAINER, DESCRIPTION, FIXED, NPC, PRONOUN, UNLISTED
from ..world.words import split_sentences
from .context import Context
from .elsewhere import anywhere
from .lexicon import fitting, lexicon
from .other_words import SURE, closeness
from .rewordings import word_class
from .tokens import words_of

_QUOTED = re.compile('["“][^"”]*["”]')
_PLURAL = re.compile(r"(?:(?<=[cs]h)es|(?<=x)es|(?<=\w\w)(?:ies|ie|y)|(?<=\w{5})(?:ings?|ed|es|e)|s)(?= )")


def described(context: Context, thing: Entity) -> tuple[str, ...]:
    """The words of its description, and of what it is seen to be doing."""

    def work() -> tuple[str, ...]:
        roles = {"self": thing, "actor": context.actor}
        texts = (thing[DESCRIPTION], context.world.vocabulary.look_up(thing, "doing"))
        named = [thing.name] if thing.section == "locations" and context.world[DETAILS] else []
        return words_of(" . ".join((*(text.template(roles) for text in texts if isinstance(text, Prose)), *named)))

    return context.remembered((thing, "described"), work)


def describes(context: Context, word: str, thing: Entity) -> bool:
    """Whether the thing's description has the word, or the place's has it just before a word of the thing's name."""
    around, names = described(context, context.actor.place or thing), lexicon(thing).words
    # The paint tins that are told of are not the tin of tuna.
    names = names - lexicon(thing).plurals if context.world[DETAILS] else names
    is_cut_short = context.world[DETAILS] and len(word) > 2 and any(one.startswith(word) for one in names)
    return (
        is_cut_short
        or word in described(context, thing)
        or any(one == word and following in names for one, following in pairwise(around))
    )


def says_nothing(context: Context, words: tuple[str, ...]) -> bool:
    """Whether the first word tells no thing from another: "the old fuse", "Juno's locker", "the chapel bell"."""
    first, place = words[0], context.actor.place or context.actor
    is_an_owner = first.endswith("'s") and any(one[NPC] for one in anywhere(context, (first[:-2],)))
    is_vague = is_an_owner or first in word_class("vague") or first in lexicon(place).words
    return (
        is_vague and context.world[DETAILS] and not anywhere(context, words) and not is_told_of(context, words, place)
    )


def is_told_of(context: Context, words: tuple[str, ...], thing: Entity) -> bool:
    """Whether its description has the words, singular or plural."""
    told = _stems(described(context, thing))
    # A heap of coal is a coal heap.
    return _stems(words) in told or (len(words) == 2 and _stems((words[1], "of", words[0])) in told)


def is_told_as_a_thing(context: Context, word: str) -> bool:
    """Whether the place's description has the word, and not merely before another noun, as in "gun oil"."""
    words = (*described(context, context.actor.place or context.actor), ".")
    return any(_ends_a_name(one, after) for one, after in pairwise(words) if _stems((one,)) == _stems((word,)))


def _ends_a_name(word: str, following: str) -> bool:
    return word.endswith(("s", "ed")) or ends_a_name(following) or not nouns_for(following)


def _was_just_told_of(context: Context, words: tuple[str, ...]) -> bool:
    told = _QUOTED.sub("", plain(context.told)) if context.world[DETAILS] and REFUSAL not in context.told else ""
    is_plural = words[-1].endswith("s") and bool(nouns_for(words[-1]))
    return _stems(words if is_plural else ("the", *words)) in _stems(words_of(told))


def mentioner(context: Context, words: tuple[str, ...]) -> Entity | None:
    """The place, or else the thing in it, whose description has these words, if nothing anywhere has that name."""
    is_defined = any(context.world.named(section, " ".join(words)) for section in ("things", "characters"))
    is_only_told = is_defined and context.world[DETAILS] and not anywhere(context, words)
    if (is_defined and not (is_only_told and is_told_as_a_thing(context, words[-1]))) or max(map(len, words)) < 3:
        return None
    place = context.actor.place or context.actor
    # The dial that the place tells of is the safe's, if the story has a use for that.
    things = (one for one in place.contents if context.world[DETAILS] and one.section == "things")
    puzzles = [one for one in things if is_ruled(one) or (one[FIXED] and one[CONTAINER] and not one[UNLISTED])]
    # So is the ring, in "A plug is set in the floor, with a ring on top".
    sentence = sentence_with(context, words, place) if puzzles else ""
    before, _, after = map(words_of, sentence.partition(" with a"))
    bearers = (one for one in puzzles if words[-1] in after[:3] and not lexicon(one).heads.isdisjoint(before))
    tellers = (one for one in (*puzzles, place, *context.scope) if is_told_of(context, words, one))
    found = next(chain(bearers, tellers), None)
    # So is the brew that turned green the cauldron's.
    if found is None and _was_just_told_of(context, words) and not anywhere(context, words):
        found = next((one for one in context.named[::-1] if one in context.scope and one.section == "things"), None)
    is_a_pair = found is None and len(words) == 2 and context.world[DETAILS]
    # The left pan is one of the pans, and earth that lies spilt is spilt earth.
    if is_a_pair and all(is_told_of(context, (one,), place) for one in words):
        return place
    if is_a_pair and not anywhere(context, words[1:]):
        return mentioner(context, words[1:])
    return found or (place if words[-1] in word_class("all around") else None)


def described_as(context: Context, word: str, least: float = SURE) -> str | None:
    """The word that the place's description has for this one: "pines" for "tree", or "viewscreen" for "screen"."""
    words = (*described(context, context.actor.place or context.actor), ".") if is_lit(context.actor) else ()
    nouns = [one for one, after in pairwise(words) if len(one) > 2 and one != word and _ends_a_name(one, after)]
    best = max(nouns, key=partial(closeness, word), default=None)
    return best if best and closeness(word, best) >= least else None


def sentence_with(context: Context, words: tuple[str, ...], thing: Entity) -> str:
    """The sentence of its description that has the words, if it is plain text."""
    text = thing[DESCRIPTION]
    sentences = split_sentences(as_it_is(text, thing, context.actor)) if text else ()
    return next((one for one in sentences if _stems(words) in _stems(words_of(one)) and not {*"{["} & {*one}), "")


def clause_with(words: str, sentence: str, *, finely: bool = False) -> str:
    """Of "A fire burns, and a ladder climbs to the loft", the half that was asked about."""
    parts = re.split("[,;]| and ", sentence) if finely else clauses_of(sentence)
    clauses = [one.strip() for one in parts if words in one.lower()]
    return clauses[0][:1].upper() + clauses[0][1:] if len(clauses) == 1 and len(clauses[0].split()) > 3 else sentence


def _stems(words: tuple[str, ...]) -> str:
    return _PLURAL.sub("", f" {' '.join(words)} ".replace("'s ", " "))


def whole_of(context: Context, words: tuple[str, ...]) -> Entity | None:
    """Who or what here would have such a part, unless something in the world has that name."""
    word, actor = words[-1], context.actor
    forms = {word, word.removesuffix("s"), word.removesuffix("es")}
    sorts = [sort for key, parts in context.world[PARTS].items() if forms & {*parts.split()} for sort in key.split("|")]
    if not sorts or len(words) > 3 or anywhere(context, words):
        return None
    owners = {one.removesuffix("'s") for one in words[:-1]}
    named = [one for one in context.scope if owners & lexicon(one).heads]
    # The button of the lift is not that of the telephone.
    is_of_scenery = any(is_told_as_a_thing(context, one) for one in owners if len(one) > 3)
    if not named and (is_of_scenery or fitting(words[-1:], context.scope)):
        return None
    lately = [one for key in ("him", "her", "it") for one in context.pronouns.get(key, ()) if one in context.scope]
    others = [one for one in (*lately, *context.scope) if one is not actor]
    is_anothers = words[0] in ("his", "her", "its", "their")
    # After a look at a statue, the eyes are the statue's.
    first = [one for one in lately if (one[FIXED] or word in described(context, one)) and words[0] != "my"]
    for one in named or (others if is_anothers else [*first, actor, actor.place or actor, *others]):
        if any(_is_of(context, one, sort) for sort in sorts):
            return one
    return None


def _is_of(context: Context, thing: Entity, sort: str) -> bool:
    if thing is context.actor.place:
        return sort == "place" or (sort == "outdoors" and thing.matches(sort)) or sort in lexicon(thing).heads
    is_human = thing is context.actor or (thing.section == "characters" and thing[PRONOUN] in ("he", "she"))
    return (sort == "person" and is_human) or thing.matches(sort) or sort in lexicon(thing).heads
