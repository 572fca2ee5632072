"""What "it", "them", "him" and "her" stand for."""

import re
from collections.abc import Mapping, Sequence

from ..narration.english import noun, person_of
from ..narration.styles import END, REFUSAL, THING
from ..world import Entity
from ..world.traits import ALIASES, NPC, SUPPORTER, UNLISTED
from .context import Context
from .lexicon import CALLED_BY, lexicon, words_for
from .reading import Reading
from .slots import Match, Miss
from .tokens import PARTICLES, Span, without_article, words_of

_IT = frozenset(("it", "them"))


def remember(context: Context, matches: dict[str, Match]) -> None:
    """The first thing that a command names is "it" afterwards."""
    context.has_named = False
    context.named = [one for match in matches.values() for one in match.values[:1] if isinstance(one, Entity)]
    for match in reversed(matches.values()):
        things = tuple([one for one in match.values if isinstance(one, Entity) and one is not context.actor])
        for word in words_for(things) if things else ():
            if word in ("him", "her") and person_of(things[0]) != "it":
                context.people[word] = things
            context.pronouns[word], context.has_named, context.unnamed = things, True, ""
            if word in ("him", "her") and things[0].place is not None:
                context.partner, context.seen[things[0]] = things[0], things[0].place


def aliases_used(reading: Reading) -> dict[Entity, str]:
    """One piece of scenery often stands for several things, as "curtain|grandmother" does."""
    called: dict[Entity, str] = {}
    for name, match in reading.matches.items():
        # One that things are put on is a thing of its own, and its aliases are other names for it.
        if isinstance(one := match.values[0], Entity) and one[UNLISTED] and not one[SUPPORTER]:
            words = without_article(words_of(reading.texts.get(name, "")))
            aliases = [alias for alias in one[ALIASES] if words_of(alias) == words]
            if aliases and not {*words} <= {*lexicon(one).name}:
                called[one] = aliases[-1]
    return called


def as_called(text: str, called: Mapping[Entity, str]) -> str:
    """With the player's word for each, where the verb would still agree."""
    for thing, alias in called.items():
        named, is_common = noun(thing), alias.islower()
        if named.is_plural == (is_common and alias.endswith("s")) and not (named.is_proper and is_common):
            article = "" if is_common else "(?:[Tt]he )?"
            text = re.sub(f"{article}{THING}{re.escape(named.bare)}{END}", THING + alias.replace("\\", "") + END, text)
    return text


def with_the_unnamed(context: Context, span: Span, found: Reading | Miss) -> str | None:
    """The command with the words that "it" stands for, where those named no thing: "x curtains", then "draw them"."""
    at = next(iter(span.find(_IT)), 0)
    if not at or (isinstance(found, Reading) and _IT.isdisjoint(found.texts.values())):
        return None
    words, context.unnamed = context.unnamed, ""
    if words in PARTICLES:
        return None
    return f"{span.before(at).text} {words} {span.after(at + 1).text}"


def told_of(context: Context, things: Sequence[Entity]) -> list[Entity]:
    """Those that the last reply named, in the order that it last did."""
    places = {one: context.told.rfind(f"{THING}{noun(one).bare}{END}") for one in things}
    return sorted((one for one in things if places[one] >= 0), key=places.__getitem__)


def meant_by(context: Context, word: str, pool: Sequence[Entity]) -> Sequence[Entity]:
    """What the player last named, unless the game has since spoken of just one thing, or only one could be meant."""
    if word == "me":
        return (context.actor,)
    named = context.pronouns.get(word, ())
    is_here = any(thing in pool for thing in named)
    # After "take a mango", it is the one that was taken.
    is_several = word == "it" and is_here and noun(named[0]).is_plural and not told_of(context, named)
    if is_several or (not (named and context.has_named) and (not is_here or REFUSAL in context.told)):
        fitting = [one for one in pool if one is not context.actor and word in words_for((one,))]
        # "Him" does not pass from a man who has left to his camel.
        is_a_person = word in ("him", "her") and bool(named) and person_of(named[0]) != "it"
        if len(told := told_of(context, fitting)) == 1 and not (is_a_person and person_of(told[0]) == "it"):
            return told
    # A beast that was named since does not take "her" from the only woman here.
    if word in ("him", "her") and not (is_here and person_of(named[0]) != "it"):
        people = [one for one in pool if one is not context.actor and CALLED_BY[person_of(one)] == (word,)]
        people = people or [one for one in pool if one[NPC] and person_of(one) == "they" and not is_here]
        return people if len(people) == 1 and (not is_here or word == "her") else named
    if is_here:
        return named
    # What was named in order to be made is now the newest of its sort.
    made = [one for one in pool if named and named[0].definition.entity is named[0] and one.is_a(named[0])]
    return made[-1:] or named or context.pronouns.get("it", ())
