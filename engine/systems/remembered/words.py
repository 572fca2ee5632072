"""A variable or tag that is renamed is known again by the scripts that use it."""

import re
from hashlib import blake2b

from ...world import Entity, World
from ...world.definition import Definition
from ...world.fields import TAG, VARIABLE
from ...world.parts import Follow, Part, Parts, rekey
from ...world.words import key_of, quote
from ..story.stats import STATS


def _uses(world: World) -> dict[str, list[str]]:
    """For each of the authors' words, a digest of each script that has it, with the word itself left out."""
    memo = world.root.definition.memo
    if __name__ not in memo:
        own = {*world.vocabulary.own, *world.definitions.get(STATS.name, ())}
        uses: dict[str, list[str]] = {word: [] for word in sorted(own, key=len, reverse=True)}
        words = re.compile(rf"\b(?:{'|'.join(map(re.escape, uses))})\b")
        for text in (key_of(source) for _, source in world.scripts) if uses else ():
            for word in uses.keys() & words.findall(text):
                # Others may have been renamed with it, so they too are left out, but their places are kept apart.
                rest = words.sub(lambda found, word=word: "*" if found[0] == word else "?", text)  # type: ignore[misc]
                uses[word].append(str(int.from_bytes(blake2b(rest.encode(errors="replace"), digest_size=5).digest())))
        memo[__name__] = uses
    found: dict[str, list[str]] = memo[__name__]
    return found


def _part(sort: str, word: str, world: World) -> Part:
    return Part.of(f"the {sort} {quote(word)}", [word], word, *_uses(world).get(word, ())[:8])


def _variables(holder: Definition) -> dict[str, Part]:
    """A stat is a variable of every character, and so counts as the world's."""
    world = holder.entity.world
    found = {key[1:]: _part("variable", key[1:], world) for key in holder.values if key[0] == VARIABLE}
    stats = world.definitions.get(STATS.name, ()) if holder is world.root.definition else ()
    return found | {name: _part("stat", name, world) for name in stats}


def _carry_variables(holder: Entity, follow: Follow) -> None:
    rekey(holder, VARIABLE, lambda name: follow(holder, name))


def _tags(holder: Definition) -> dict[str, Part]:
    """Tags are declared nowhere, so they count as the world's."""
    world = holder.entity.world
    if holder is not world.root.definition:
        return {}
    return {word: _part("tag", word, world) for word in sorted(world.vocabulary.own)}


def _carry_tags(holder: Entity, follow: Follow) -> None:
    world = holder.world

    def renamed(tag: str) -> str | None:
        is_authors = tag in (follow.had(world.root) or ()) and tag not in world.vocabulary.keys("kinds")
        if not is_authors or tag in world.vocabulary.own or any(repr(tag) in source for _, source in world.scripts):
            return tag
        found: str | None = follow(world.root, tag)
        return found

    rekey(holder, TAG, renamed)


VARIABLE_PARTS = Parts("variables", _variables, _carry_variables)
TAG_PARTS = Parts("tags", _tags, _carry_tags)
