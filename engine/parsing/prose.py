"""The words of the descriptions around a player, who may fairly expect the game to know them."""

from itertools import pairwise

from ..world import Entity, Prose
from ..world.traits import DESCRIPTION
from .context import Context
from .lexicon import lexicon
from .tokens import words_of


def described(context: Context, thing: Entity) -> tuple[str, ...]:
    """The words of its description, and of what it is seen to be doing."""

    def work() -> tuple[str, ...]:
        roles = {"self": thing, "actor": context.actor}
        texts = (thing[DESCRIPTION], context.world.vocabulary.look_up(thing, "doing"))
        return words_of(" . ".join(text.template(roles) for text in texts if isinstance(text, Prose)))

    return context.remembered((thing, "described"), work)


def describes(context: Context, word: str, thing: Entity) -> bool:
    """Whether the thing's description has the word, or the place's has it just before a word of the thing's name."""
    around, names = described(context, context.actor.place or thing), lexicon(thing).words
    return word in described(context, thing) or any(
        one == word and following in names for one, following in pairwise(around)
    )


def mentioner(context: Context, words: tuple[str, ...]) -> Entity | None:
    """The place, or else the thing in it, whose description has these words, if nothing anywhere has that name."""
    is_defined = any(context.world.named(section, " ".join(words)) for section in ("things", "characters"))
    if is_defined or max(map(len, words)) < 3:
        return None
    about = (context.actor.place or context.actor, *context.scope)
    return next((one for one in about if _stems(words) in _stems(described(context, one))), None)


def _stems(words: tuple[str, ...]) -> str:
    return f" {' '.join(word.removesuffix('s') for word in words)} "
