"""Which exits some words speak of, though no exit has that name: "the stairs", "the path", "the farmhouse"."""

from ..systems.places.ways import open_exits
from ..systems.talk.small_talk import IDIOMS
from ..systems.time.calendar import OUTDOORS
from .context import Context
from .lexicon import lexicon
from .phrases import RELATIONS
from .rewordings import others_for, word_class
from .tokens import words_of
from .unnamed import clause_with, described_as, is_told_of, sentence_with

_UPRIGHT = ("up", "down")


def ways_called(context: Context, command: tuple[str, ...], word: str) -> list[str]:
    """Of the exits that such a thing could lead to, those that the player names, or else the description."""
    place, exits, verb = context.actor.place or context.actor, open_exits(context.actor), command[0]
    is_told = is_told_of(context, (word,), place) or described_as(context, word) is not None
    sentence = sentence_with(context, (word,), place)
    # In a sentence, "in" and "out" are seldom ways.
    told = [{*words_of(text)} - {"in", "out"} for text in (clause_with(word, sentence, finely=True), sentence)]
    heads = {name: lexicon(way.to).heads for name, way in exits.items() if way.to}
    told.append({way for way in heads if not heads[way].isdisjoint(told[1])})
    buildings = {*others_for()["building"], *others_for()["house"]}
    if word in word_class("stairs") and exits.keys() & _UPRIGHT:
        ways = [way for way in _UPRIGHT if way in exits]
    elif not context.world[IDIOMS]:
        ways = []
    elif verb == "climb" and command[1] not in RELATIONS and word not in word_class("opening"):
        ways = [way for way in _UPRIGHT if way in exits and way in told[1]]
        ways = ways or ["up"] * ("up" in exits and is_told and word in word_class("tall"))
    elif verb == "cross" and word in lexicon(place).heads:
        ways = [name for name, way in exits.items() if way.to is not context.came_from]
    elif is_told and word in word_class("opening"):
        ways = list(exits)
    else:
        ways = [way for way in exits if way in told[1] or (sentence and way in command[1:2])]
        ways = ways or [way for way in heads if word in heads[way] and (is_told or verb == "cross")]
        # Not the barn, for the farmhouse.
        indoors = (name for name, way in exits.items() if way.to and not way.to[OUTDOORS])
        ways = ways or [way for way in indoors if is_told and word in buildings and not heads[way] & buildings]
    return next(filter(None, ([way for way in ways if way in said] for said in (command, *told))), ways)
