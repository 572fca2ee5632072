"""Names that the game knows, though what they name is out of sight; and words that it does not."""

from collections.abc import Sequence
from itertools import islice, product

from ..narration import Message, Phrase
from ..narration.english import head_plural, noun, word_for_in
from ..systems.places.ways import open_exits
from ..systems.talk.small_talk import DETAILS
from ..systems.talk.topics import TOPICS, talkers
from ..world import Entity
from ..world.fields import PHYSICAL
from ..world.perception import is_lit
from ..world.traits import HIDDEN, NPC, UNLISTED
from ..world.words import quote
from .context import Context
from .lexicon import NOUN, fitting, lexicon, words_for
from .other_words import SURE, closeness_to
from .rewordings import others_for
from .tokens import without_article, words_of

_FEW = 16


def known_words(context: Context) -> dict[str, list[Entity]]:
    """Every word of a name that the packs give, with the sorts of thing that have it."""
    memo = context.world.root.definition.memo
    if "words" not in memo:
        memo["words"] = {}
        for sort in (one for section in PHYSICAL for one in context.world.section(section)):
            for word in lexicon(sort).words:
                memo["words"].setdefault(word, []).append(sort)
    found: dict[str, list[Entity]] = memo["words"]
    return found


def anywhere(context: Context, words: tuple[str, ...]) -> list[Entity]:
    """What the words name in the whole world, the best fit first. The first few of a sort stand for the rest."""
    words = without_article(words)
    known = known_words(context)
    sorts = min((known[word] for word in words if word in known), key=len) if words and words[-1] in known else ()
    existing = (one for sort in sorts for one in (sort, *islice(sort.definition.instances, _FEW)) if one.exists)
    fits = fitting(words, dict.fromkeys((*context.seen, *existing))) if words else []
    return [thing for _, thing in sorted(fits, key=lambda pair: pair[0][0], reverse=True)]


def namesakes(context: Context, words: tuple[str, ...]) -> list[Entity]:
    """Of what the words name anywhere, those whose main word is the last of them."""
    return [one for one in anywhere(context, words) if words[-1] in lexicon(one).heads]


def by_other_words(context: Context, words: tuple[str, ...], pool: Sequence[Entity]) -> list[Entity]:
    """For words that no name has: "bike" for a bicycle, "suit case" for a suitcase, and "north door"."""
    known, pool = known_words(context), [thing for thing in pool if thing is not context.actor]
    # A dog called Biscuit is no cookie.
    common = [
        thing
        for thing in pool
        if thing.section != "characters" or len(lexicon(thing).name) > 1 or not noun(thing).is_proper
    ]
    options = [(word,) if word in known else _others(word) for word in words]
    fits = (pair for one in product(*options) if one != words for pair in fitting(one, common))
    # Beer is a mug of ale, but a rock is no stone well.
    fitted = [
        one
        for fit, one in fits
        if fit[0] >= NOUN or one.section == "characters" or lexicon(one).name[-1] in options[-1]
    ]
    if not fitted and context.world[DETAILS] and len(words) == 2:
        exits = open_exits(context.actor)
        doors = [(exits[way].door, name) for way, name in (words, words[::-1]) if way in exits]
        fitted = [door for door, name in doors if door in pool and door and lexicon(door).fit((name,))]
        fitted = fitted or [thing for _, thing in fitting(("".join(words),), pool)]
    return list(dict.fromkeys(fitted))


def by_a_topic(context: Context, words: tuple[str, ...]) -> list[Entity]:
    """An author who titles a topic "marrow|Gladys" has said what Gladys is."""
    keys = (key.split("|") for one in talkers(context.world) for key in one[TOPICS])
    groups = [names for names in ([*map(words_of, one)] for one in keys) if words in names]
    fits = (pair for names in groups for name in names for pair in fitting(name, context.scope))
    return [] if anywhere(context, words) else list(dict.fromkeys(one for fit, one in fits if fit[0] >= NOUN))


def _others(word: str) -> Sequence[str]:
    plurals = [head_plural(one) for one in others_for().get(word[:-1], ()) if word.endswith("s")]
    return others_for().get(word) or plurals or (word,)


class Elsewhere:
    away = Message("{person} [are] not here")
    last_seen = Message("{person} [are] not here. You last saw {person:them} {where:at}")
    left_behind = Message("You see no {words} here. You last saw {thing:them} {at} {where}")
    kept = Message("{person} [have] {thing} now")
    just_left = Message("{person} [are] no longer here")

    @classmethod
    def absence(cls, context: Context, words: tuple[str, ...], *, opening: bool = False) -> Phrase | None:
        """If the words name someone who has a name or has been met, and nothing here: that they are away.

        With `opening`, their first word will do, as in "tell the farmer I have finished" or "shake his hand".
        """
        words = without_article(words)
        if opening and words and (len(words) > 1 or words[0] in ("him", "her")) and not anywhere(context, words):
            meant = context.pronouns.get({"his": "him"}.get(words[0], words[0]), ())
            if meant and meant[0].section == "characters" and meant[0] not in context.scope and is_lit(context.actor):
                return cls.away(person=meant[0])
            words = words[:1] if not fitting(words[-1:], context.scope) else words
        if not words or not is_lit(context.actor) or fitting(words, context.scope):
            return None
        met = [
            one
            for one in context.seen
            if opening and words[0] not in known_words(context) and closeness_to(words[0], one) >= SURE
            if one.section == "characters"
        ]
        for one in anywhere(context, words) or met:
            quality, _ = lexicon(one).fit(words) or (NOUN, False)
            is_named = one.section == "characters" and noun(one).is_proper and not one[HIDDEN]
            if one.section == "characters" and (is_named or one in context.seen) and opening:
                context.pronouns |= dict.fromkeys(words_for((one,)), (one,))
            if (where := context.seen.get(one)) is not None and one.section == "things":
                if quality >= NOUN and opening and where is one.parent and where[NPC] and where in context.scope:
                    return cls.kept(person=where, thing=one)
                is_left = one.exists and where not in (context.actor, context.actor.place) and not one[UNLISTED]
                if quality >= NOUN and opening and is_left:
                    at = {"characters": "with", "things": "in"}.get(where.section) or word_for_in(where)
                    return cls.left_behind(words=quote(" ".join(words)), thing=one, at=at, where=where)
            elif where is not None and (quality >= NOUN or (is_named and words[-1] in lexicon(one).name)):
                return (
                    cls.just_left(person=one)
                    if where is context.actor.place
                    else cls.last_seen(person=one, where=where)
                )
            if is_named and (quality >= NOUN or words == lexicon(one).name[:1]):
                return cls.away(person=one)
        return None
