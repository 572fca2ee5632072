"""Names that the game knows, though what they name is out of sight."""

from ..narration import Message, Phrase
from ..narration.english import noun
from ..world import Entity
from ..world.fields import PHYSICAL
from ..world.perception import is_lit
from ..world.traits import HIDDEN
from .context import Context
from .lexicon import NOUN, fitting, lexicon
from .tokens import without_article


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
    """What the words name in the whole world, the best fit first."""
    words = without_article(words)
    sorts = known_words(context).get(words[-1], ()) if words else ()
    existing = (one for sort in sorts for one in (sort, *sort.definition.instances) if one.exists)
    fits = fitting(words, dict.fromkeys((*context.seen, *existing))) if words else []
    return [thing for _, thing in sorted(fits, key=lambda pair: pair[0][0], reverse=True)]


class Elsewhere:
    away = Message("{person} [are] not here")
    last_seen = Message("{person} [are] not here. You last saw {person:them} at {where:name}")
    just_left = Message("{person} [are] no longer here")

    @classmethod
    def absence(cls, context: Context, words: tuple[str, ...]) -> Phrase | None:
        """If the words name someone who has a name or has been met, and nothing here: that they are away."""
        words = without_article(words)
        if not words or not is_lit(context.actor) or fitting(words, context.scope):
            return None
        for one in anywhere(context, words):
            quality, _ = lexicon(one).fit(words) or (0, False)
            is_named = one.section == "characters" and noun(one).is_proper and not one[HIDDEN]
            if (where := context.seen.get(one)) is not None and (is_named or quality >= NOUN):
                return (
                    cls.just_left(person=one)
                    if where is context.actor.place
                    else cls.last_seen(person=one, where=where)
                )
            if is_named and (quality >= NOUN or words == lexicon(one).name[:1]):
                return cls.away(person=one)
        return None
