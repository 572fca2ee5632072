"""When one word will do for another: "bird" for a gull, "case" for a suitcase, "sub" for a submarine."""

from functools import lru_cache
from itertools import pairwise

from ..narration.english import noun
from ..world import Entity
from ..world.dictionary import look_up, nearness, nouns_for
from .lexicon import lexicon
from .rewordings import others_for, word_class

# At `SURE` a word simply means the other. From `LIKELY` it is a fair guess, though it may be a different thing.
SURE, LIKELY = 1.0, 0.58
# How near in meaning a word must be to one that it is only the start or the end of, or to a broader one.
_AKIN, _NARROWER = 0.25, 0.4


@lru_cache(maxsize=16384)
def closeness(typed: str, word: str) -> float:
    """Above `SURE`, the nearer in meaning is the higher."""
    near, forms = nearness(typed, word), _forms(typed)
    others = {*nouns_for(word), *_forms(word)}
    is_listed = any(not _forms(word).isdisjoint(others_for().get(one, ())) for one in forms)
    if is_listed or forms & others or any(_is_a_piece(one, whole, near) for one in forms for whole in _forms(word)):
        return SURE + max(near, _AKIN)
    # Words that begin alike seem nearer than they are: a fox and a foxglove.
    if not (nouns_for(typed) and nouns_for(word)) or word.startswith(typed):
        return 0
    return max(near, LIKELY) if near >= _NARROWER and not _forms(word).isdisjoint(nouns_for(typed)[:4]) else near


def is_a_creature(word: str) -> bool:
    """Such a word is never short for a thing: ducks are no duck pond."""
    return not {"animal", "bird", "fish"}.isdisjoint(nouns_for(word)[:6]) and word not in others_for()


def _forms(word: str) -> set[str]:
    return {word, *nouns_for(word)[:1], *[word.removesuffix("s")] * (len(word) > 3 and not word.endswith("ss"))}


def _is_a_piece(piece: str, word: str, near: float) -> bool:
    """Though a key is no monkey, a car no carpet, and a prince no princess."""
    rest = word.removesuffix(piece) if word.endswith(piece) else word.removeprefix(piece)
    if len(piece) < 3 or len(rest) < 3 or rest in (word, "ess") or word.endswith("ing"):
        return False
    if word.endswith(piece):
        return near >= _AKIN or len(rest) > 3
    # A horseshoe is a shoe, and no horse.
    is_cut_short = len(rest) > 3 and (look_up(piece) is None or (near >= _AKIN and not nouns_for(rest)))
    return is_cut_short or rest in word_class("compound end")


def closeness_to(typed: str, thing: Entity) -> float:
    """By its main word, what it is a heap of, or its kind. A dog called Biscuit is no cookie."""
    names, kinds = lexicon(thing), [kind.rpartition(" ")[2] for kind in thing.definition.kinds]
    if thing.section == "characters" and any(kind in others_for().get(typed, ()) for kind in kinds):
        return SURE
    if thing.section == "characters" and noun(thing).is_proper:
        return SURE * any(_is_a_piece(typed, word, 0) for word in names.name)
    stems = {stem for word in names.words for stem in _forms(word)}
    is_named = (bool(stems & _forms(typed)) and not is_a_creature(typed)) or any(
        typed == stem + head for stem in stems for head in names.heads
    )
    pairs = [pair for one, head in pairwise(names.name) if head in names.heads and look_up(pair := f"{one} {head}")]
    words = (*names.heads, *pairs, *names.name[-1:] * ("of" in names.name))
    # Less surely: tentacles for a tentacled idol, a fish for whatever is of that kind.
    is_hinted = any(word.endswith("ed") and nearness(typed, word) >= LIKELY for word in names.name)
    is_hinted |= not _forms(typed).isdisjoint(kinds) and thing.world.named("materials", typed) is None
    return max((SURE * is_named, LIKELY * is_hinted, *(closeness(typed, word) for word in words)))
