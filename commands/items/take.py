from ...engine.parsing import Command, Context, Things
from ...engine.parsing.lexicon import lexicon
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.systems.items.carrying import carrier_of
from ...engine.systems.matter.properties import size_of, weight_of
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...engine.world.traits import CONTAINER, FIXED, UNLISTED
from ...events.items.take import TakeEvent

# In kilograms, and in litres.
_FURNITURE, _ARMFUL = 25, 80


def takeable(actor: Character, thing: Entity) -> int:
    if thing.parent is actor or thing[FIXED] or isinstance(thing, Character):
        return 0
    carrier = None if thing.parent is actor.parent else carrier_of(thing)
    return 2 if carrier is None else carrier is actor


def lying_about(actor: Character, thing: Entity) -> bool:
    """What is in a container is taken only by naming it, or with "all from", unless that is furniture."""
    holder = thing.parent
    if holder is None or takeable(actor, thing) != 2 or (actor.world[IDIOMS] and thing[UNLISTED] and holder[FIXED]):
        return False
    if actor.world[IDIOMS] and size_of(thing) > _ARMFUL:
        return False
    is_furniture = actor.world[IDIOMS] and (holder[FIXED] or weight_of(holder) > _FURNITURE)
    return holder is actor.parent or not holder[CONTAINER] or is_furniture


class _Whole(Things):
    """Whoever lifts the lid of a chest has no wish to carry it off."""

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        if isinstance(found, Miss) or span.words[-1] != "lid":
            return found
        is_a_lid = all(isinstance(one, Entity) and "lid" in lexicon(one).words for one in found.values)
        return found if is_a_lid else found._replace(likelihood=0)


class TakeCommand(Command):
    """Pick something up."""

    keyword, aliases, category, is_basic = "Take", ("get", "grab", "t", "collect"), "Things", True
    syntax = ("{item}",)
    phrasings = (
        "pick up {item}",
        "pick {item} up",
        "take out {item}",
        "take|get {item} out",
        "remove {item}",
        "pluck|harvest|gather|forage|catch|fetch|lift|carry|pocket|borrow|retrieve {item}",
        "acquire|seize|snatch|obtain|extract {item}",
    )
    slots = {"item": _Whole(takeable, many=True, swept=lying_about)}
    examples = ("take lamp", "take 3 nails from sack", "take all except bell")
    event = TakeEvent
