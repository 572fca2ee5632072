from ...engine.bus import Message, Phrase
from ...engine.parsing import Command, Context, Things
from ...engine.parsing.elsewhere import anywhere
from ...engine.parsing.lexicon import PART, TRAIT
from ...engine.parsing.slots import Match, Miss
from ...engine.parsing.tokens import Span
from ...engine.parsing.unnamed import mentioner
from ...engine.systems.land.rights import plots_held
from ...engine.systems.places.visits import has_visited, known_places
from ...engine.systems.places.ways import open_exits, way_through, way_to
from ...engine.systems.talk.small_talk import DETAILS
from ...engine.world import Character, Entity, Location
from ...engine.world.perception import shown
from ...engine.world.tops import inside
from ...engine.world.traits import FIXED
from ...engine.world.words import quote
from ...events.places.route import RouteEvent
from .go import open_ways


def _within_reach(actor: Character) -> list[Entity]:
    known = known_places(actor)
    ways = (way for place in known if isinstance(place, Location) for way in place.ways(actor).values())
    return list(dict.fromkeys((*known, *(way.to for way in ways if way.to is not None and way.is_apparent))))


def _is_known(actor: Character, place: Entity) -> bool:
    """A place that is only next to a visited one can be named, but is not offered: its name may be a surprise."""
    inner = (one for one in place.descendants() if one.section == "locations")
    return place is not actor.place and any(has_visited(actor, one) for one in (place, *inner))


def _landmarks(actor: Character) -> list[Entity]:
    known = (place for place in known_places(actor) if place is not actor.place)
    return [one for place in known for one in shown(place, actor) if one[FIXED] or one.section == "characters"]


_HERE, _ELSEWHERE = Things(), Things(among=_landmarks, what="landmark")


def _place_of_what_is_named(context: Context, span: Span) -> Entity | None:
    """Where a thing here leads; or the visited place where a person or a fixture is; or one's own land."""
    actor = context.actor
    if span.words == ("home",):
        return next(iter(plots_held(context.world, actor)), None)
    for slot in (_HERE, _ELSEWHERE):
        found = slot.match(context, span)
        if isinstance(found, Match) and isinstance(thing := found.values[0], Entity):
            way = open_exits(actor).get(way_through(actor, thing) or "") if slot is _HERE else None
            return thing.place if way is None else way.to
    return None


def _whereabouts(context: Context, span: Span) -> Phrase | None:
    found = _HERE.match(context, span) if context.world[DETAILS] else None
    if not (isinstance(found, Match) and isinstance(thing := found.values[0], Entity)) or thing.parent is None:
        return None
    if thing.parent.section == "locations":
        return None if way_through(context.actor, thing) else RouteCommand.right_here(thing=thing)
    message = RouteCommand.carried if thing.parent.section == "characters" else RouteCommand.with_a_thing
    return message(thing=thing, holder=thing.parent, preposition="in" if thing in inside(thing.parent) else "on")


class Place(Things):
    def __init__(self) -> None:
        super().__init__(_is_known, among=_within_reach, what="place")

    def match(self, context: Context, span: Span) -> Match | Miss:
        found = super().match(context, span)
        if isinstance(found, Miss) and span.line.words[0] == "where" and (at_hand := _whereabouts(context, span)):
            return Miss(at_hand, span.start, weight=2)
        # "Go fishing" is no wish to go to the fishing rod.
        is_bare = span.line.words[span.start - 1] in ("go", "enter")
        # Nor is the chimney that the description tells of a place called Chimney Green.
        is_far = isinstance(found, Match) and found.quality == PART and not way_to(context.actor, found.values[0])
        if is_far and context.world[DETAILS] and "to" not in span.line.words and mentioner(context, span.words):
            return Miss(RouteCommand.not_found(words=quote(span.text)), span.start, list, weight=2)
        if isinstance(found, Miss) and not is_bare and (place := _place_of_what_is_named(context, span)) is not None:
            found = Match([place], TRAIT)
        if not isinstance(found, Miss):
            return found._replace(likelihood=int(context.actor.place not in found.values))
        # "Go to" can take a direction too. Unknown words after it are likelier a place, but may be a slip for one.
        is_entered = span.line.words[span.start - 1] == "enter" and context.world[DETAILS]
        if is_entered and not any(one.section == "locations" for one in anywhere(context, span.words)):
            return found._replace(weight=-1)
        known = found.known
        reason = RouteCommand.not_found(**found.reason.values) if "what" in found.reason.values else found.reason
        return Miss(reason, found.at, known and (lambda: [*known(), *open_ways(context.actor)]), weight=2)


class RouteCommand(Command):
    """Tell the way to a place that you have visited, or been next to."""

    keyword, aliases, category = "Route", ("directions",), "Places"
    syntax = ("to {place}", "{place}")
    phrasings = ("way to {place}", "how do i get to {place}", "where is {place}")
    slots = {"place": Place()}
    examples = ("route to mill",)
    event = RouteEvent

    not_found = Message('You have not yet found the way to {words}. Go by the exits, or see "map"')
    right_here = Message("{thing} [are] right here")
    carried = Message("{holder} [have] {thing}")
    with_a_thing = Message("{thing} [are] {preposition} {holder}")
