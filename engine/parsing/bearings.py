"""Which exits some words speak of, though no exit has that name: "the stairs", "the path", "the farmhouse"."""

from ..script.awaited import authored_rules
from ..systems.places.ways import LEADS, open_exits
from ..systems.space.heights import HEIGHT
from ..systems.talk.small_talk import IDIOMS
from ..systems.time.calendar import OUTDOORS
from ..world import Entity
from ..world.traits import FIXED, UNLISTED
from .context import Context
from .lexicon import lexicon
from .phrases import RELATIONS
from .reading import Reading
from .rewordings import others_for, word_class
from .tokens import words_of
from .unnamed import clause_with, described, described_as, is_told_of, sentence_with

_UPRIGHT = ("up", "down")


def way_by(context: Context, found: Reading, command: tuple[str, ...]) -> str | None:
    """The one exit that is meant by going down a rope or across a bridge, where the thing itself leads nowhere."""
    things = [value for match in found.matches.values() for value in match.values if isinstance(value, Entity)]
    if not context.world[IDIOMS] or command[0] not in word_class("going") or len(things) != 1:
        return None
    thing, exits, kind = things[0], open_exits(context.actor), getattr(found.form.command, "event", None)
    has_a_rule = kind is not None and authored_rules(thing, kind)
    if thing.section != "things" or has_a_rule or thing[LEADS] or context.actor.parent is not context.actor.place:
        return None
    is_stairs = command[-1] in word_class("stairs") and thing[FIXED]
    if command[1] == "down" and ("down" in exits or (is_stairs and command[0] == "go")):
        return "down"
    # A tree, or a mast that is said to go up to the crow's nest, is the way there. A cliff is only tall.
    told = (*words_of(sentence_with(context, command[-1:], context.actor.place or thing)), *described(context, thing))
    goes_up = "up" in exits and ("up" in told or (thing.matches("tree") and not thing.contents))
    if goes_up and thing[UNLISTED] and command[0] not in ("enter", "take", "use") and command[1] not in ("to", "in"):
        return "up"
    is_scenery = thing[UNLISTED] and command[0] not in ("enter", "take", "use") and not thing[HEIGHT]
    is_along = RELATIONS.get(command[1]) not in ("to", "in", "on")
    ways = ways_called(context, command, command[-1]) if (is_stairs or is_scenery) and is_along else []
    return ways[0] if len(ways) == 1 else None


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
    elif verb == "board":
        ways = [way for way in heads if not heads[way].isdisjoint((word, *others_for()["ship"]))]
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
