"""What is there though nothing names it: the parts of things and of bodies, and what lies all around."""

from ..systems.talk.small_talk import PARTS
from ..world import Entity
from ..world.traits import FIXED
from .context import Context
from .elsewhere import anywhere
from .lexicon import lexicon


def whole_of(context: Context, words: tuple[str, ...]) -> Entity | None:
    """Who or what here would have such a part, unless something in the world has that name."""
    word, actor = words[-1], context.actor
    forms = {word, word.removesuffix("s"), word.removesuffix("es")}
    sorts = [sort for key, parts in context.world[PARTS].items() if forms & {*parts.split()} for sort in key.split("|")]
    if not sorts or len(words) > 3 or anywhere(context, words):
        return None
    owners = {one.removesuffix("'s") for one in words[:-1]}
    named = [one for one in context.scope if owners & lexicon(one).heads]
    lately = [one for key in ("him", "her", "it") for one in context.pronouns.get(key, ()) if one in context.scope]
    others = [one for one in (*lately, *context.scope) if one is not actor]
    is_anothers = words[0] in ("his", "her", "its", "their")
    # After a look at a statue, the eyes are the statue's.
    first = [one for one in lately if one.section == "things" and one[FIXED] and words[0] != "my"]
    for one in named or (others if is_anothers else [*first, actor, actor.place or actor, *others]):
        if any(_is_of(context, one, sort) for sort in sorts):
            return one
    return None


def _is_of(context: Context, thing: Entity, sort: str) -> bool:
    if thing is context.actor.place:
        return sort == "place" or (sort == "outdoors" and thing.matches(sort))
    return (sort == "person" and thing is context.actor) or thing.matches(sort) or sort in lexicon(thing).heads
