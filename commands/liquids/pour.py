from typing import Any

from ...engine.bus import Event, Message
from ...engine.parsing import Command, Context, Things
from ...engine.parsing.lexicon import label_of
from ...engine.parsing.slots import Choice, Unclear
from ...engine.systems.matter.liquids import LIQUID, is_vessel, mixture_of
from ...engine.systems.talk.small_talk import IDIOMS
from ...engine.world import Character, Entity
from ...engine.world.traits import BURNING, CLOSED, CONTAINER, FIXED
from ...events.items.drop import DropEvent
from ...events.items.open import OpenEvent
from ...events.items.put import PutEvent
from ...events.items.take import TakeEvent
from ...events.liquids.pour import MixEvent, PourEvent
from .slots import Contents, Litres, Source, has_liquid, has_room, pourable


def _catches(actor: Character, thing: Entity) -> int:
    return (thing is not actor) + bool(thing[BURNING] or has_room(actor, thing))


def _for_watering(actor: Character, thing: Entity) -> int:
    """A watering can, though it is empty; and never a fire extinguisher."""
    if not actor.world[IDIOMS]:
        return pourable(actor, thing)
    has_water = any(one.matches("water") for one in mixture_of(thing))
    return pourable(actor, thing) * has_water or thing.matches("watering can")


def _can_take_more(actor: Character, thing: Entity) -> int:
    return has_liquid(actor, thing) and has_room(actor, thing)


class PourCommand(Command):
    """Pour a liquid over something, into something or away."""

    keyword, aliases, category = "Pour", ("spill", "splash", "tip"), "Liquids"
    syntax = (
        "{vessel} on|onto|over|in|into {target}",
        "{vessel}",
        "{litres} of|from {vessel} on|onto|over|in|into {target}",
        "{litres} of|from {vessel}",
    )
    phrasings = (
        "pour out {waste}",
        "pour {waste} out|away",
        "pour|spill {waste} on|onto ground|floor",
        "pour|spill {waste} on|onto the ground|floor",
        "empty {waste}",
        "empty {vessel} on|onto|over|in|into {target}",
        "douse|soak|extinguish {target} with {vessel}",
        "throw|sprinkle|dump {vessel} on|onto|over {target}",
        "throw|splash {liquid} at {target}",
        "put out {target} with {vessel}",
        "water {target} with {can}",
        "put|add|drip|tip {liquid} in|into|on|onto|to {target}",
        "drop|dump {liquid}",
    )
    slots = {
        "vessel": Source(pourable),
        "waste": Source(pourable),
        "can": Source(_for_watering),
        "target": Things(_catches),
        "litres": Litres(),
        "liquid": Contents(pourable),
    }
    assumed = ("vessel", "waste", "can")
    examples = ("pour pail on table", "pour 2 litres from pail into jug", "pour oil")
    event = PourEvent
    choose = Message("Choose what to pour")
    where = Message("Choose where to pour {vessel}")
    nothing = Message("There is nothing here to pour")

    def make(self, context: Context, **values: Any) -> Event | list[Event]:
        """To empty a sack is to turn out what is in it, and to add flour is to put it in."""
        is_aimless = values.keys() == {"vessel"} and context.world[IDIOMS]
        vessel = next((values.pop(name) for name in ("liquid", "waste", "can", "vessel") if name in values), None)
        if vessel is None:
            vessels = self.slots["vessel"].choices(context)
            pours = [Choice(label, PourEvent(context.actor, one, **values)) for label, one in vessels]
            raise Unclear(self.choose() if pours else self.nothing(), pours)
        is_dry = not (vessel[LIQUID] or vessel[CONTAINER] or is_vessel(vessel))
        # Coffee goes in a microwave in its cup.
        if "target" in values and context.world[IDIOMS] and (is_dry or values["target"].matches("appliance")):
            return PutEvent(context.actor, vessel, values["target"])
        is_shut = vessel[CLOSED] and context.world[IDIOMS] and "target" in values
        things = [one for one in vessel.contents if (is_shut or one in context.scope) and not one[FIXED]]
        if things and vessel[CONTAINER] and not vessel[LIQUID]:
            actor, target = context.actor, values.get("target")
            if target is not None:
                return [*[OpenEvent(actor, vessel)] * is_shut, *(PutEvent(actor, one, target) for one in things)]
            return [deed(actor, one) for one in things for deed in (TakeEvent, DropEvent)[vessel.is_within(actor) :]]
        if is_aimless and any(one.matches("beverage") or one.matches("liquor") for one in mixture_of(vessel)):
            cups = (one for one in context.scope if one is not vessel and has_room(context.actor, one))
            pours = [Choice(f"into {label_of(one)}", PourEvent(context.actor, vessel, one)) for one in cups]
            raise Unclear(self.where(vessel=vessel), [*pours, Choice("away", PourEvent(context.actor, vessel))])
        return PourEvent(context.actor, vessel, **values)


class MixCommand(Command):
    """Add one liquid to another."""

    keyword, aliases, category = "Mix", ("blend",), "Liquids"
    syntax = ("{vessel} with|into {target}",)
    phrasings = ("dilute {target} with {vessel}",)
    slots = {"vessel": Source(pourable), "target": Source(_can_take_more)}
    examples = ("mix wine with water", "dilute poison with water")
    event = MixEvent

    def make(self, context: Context, **values: Any) -> Event:
        """If the second vessel is full, the mixing is done in the first."""
        vessel, target = values["vessel"], values["target"]
        is_turned = not has_room(context.actor, target) and has_room(context.actor, vessel)
        return MixEvent(context.actor, *((target, vessel) if is_turned else (vessel, target)))
