"""What a MUD client is told beside the text, under the names that Mudlet's starter screen and most mappers read."""

from ..bus import SpokenEvent
from ..systems.combat.fight import foe_of
from ..systems.combat.health import MANA, health, max_health, max_mana
from ..systems.places.visits import has_visited
from ..systems.places.ways import open_exits
from ..world import Character, Entity, Location
from ..world.perception import is_lit, surroundings


def about(actor: Character) -> dict[str, object]:
    return {"Char.Vitals": _vitals(actor), "Room.Info": _room(actor)}


def of_speech(speech: SpokenEvent) -> tuple[str, object]:
    talker = speech.actor.name
    return "Comm.Channel.Text", {"channel": speech.channel, "talker": talker, "text": f"{talker}: {speech.text}"}


def _vitals(actor: Character) -> dict[str, int]:
    vitals = {"hp": health(actor), "maxhp": max_health(actor), "mp": MANA.left(actor), "maxmp": max_mana(actor)}
    vitals |= {"xp": actor.exp, "maxxp": actor.exp_needed}
    foe = foe_of(actor)
    return vitals if foe is None else vitals | {"enemypct": 100 * health(foe) // max(1, max_health(foe))}


def _room(actor: Character) -> dict[str, object]:
    """Where a way leads is given only once the character has been there."""
    place = surroundings(actor)
    if not isinstance(place, Location) or not is_lit(actor):
        return {"num": 0, "name": place.name if is_lit(actor) else "Darkness", "area": "", "exits": {}}
    ways = place.ways(actor)
    exits = {direction: _number(actor, ways[direction].to) for direction in open_exits(actor) if direction in ways}
    return {"num": _number(actor, place), "name": place.name, "area": (place.parent or place).name, "exits": exits}


def _number(actor: Character, place: Entity | None) -> int:
    """It outlasts edits to the packs, and fits the 32 bits that mappers use."""
    return place.id % (2**31 - 1) + 1 if place is not None and has_visited(actor, place) else 0
