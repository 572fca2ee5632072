from importlib import import_module

import pytest

from questbus import Character, Item
from questbus.engine.bus import Listener
from questbus.engine.systems.matter.elements import GIVES_OFF, REACHES
from questbus.engine.systems.matter.fire import FLAMMABLE
from questbus.engine.systems.matter.flow import ACTS_AS
from questbus.engine.systems.matter.liquids import CAPACITY, LIQUID, LITRE, VESSEL, packed
from questbus.engine.systems.matter.reactions import REACTIONS, Reaction
from questbus.engine.world import Location
from questbus.engine.world.definition import Definition
from questbus.engine.world.location import Exit
from questbus.events.places.wait import WaitEvent

MODULES = {
    "matter": "expose fire burn extinguish work properties",
    "liquids": "amounts reach pour fill dip drink flow",
    "items": "take put open",
    "land": "rights",
    "places": "wait",
    "story": "effects",
}


class Lab:
    """The stage, with a yard east of it and a few elements and fluids."""

    def __init__(self, stage):
        self.stage, self.world, self.post = stage, stage.world, stage.post
        self.here, self.yard = stage.place, stage.add(Location("Yard"))
        self.join()
        self.hero = stage.add(Character(name="Brakka"))
        self.torch = self.thing("torch", "burning steady flammable", self.hero)
        self.smoke = self.define("gases", "smoke", {})
        self.water = self.define("liquids", "water", {ACTS_AS: ("water",)})
        self.oil = self.define("liquids", "oil", {FLAMMABLE: True})
        catches = Reaction(of=("flammable",), unless=("wet",), tag=("burning",))
        self.define("elements", "fire", {REACTIONS: (catches,), REACHES: "open", GIVES_OFF: self.smoke})
        soaks = Reaction(unless=("puddle",), untag=("burning",), tag=("wet",), lasts=60)
        self.define("elements", "water", {REACTIONS: (soaks,), REACHES: "open"})
        self.define("elements", "blow", {REACTIONS: (Reaction(of=("breakable",), wears=True),)})

    def define(self, section, name, values):
        return self.world.define(Definition(section, name, {field.key: value for field, value in values.items()}))

    def join(self, door=None):
        self.here.definition.values[Location.exits.key] = {"east": Exit(self.yard, door)}
        self.yard.definition.values[Location.exits.key] = {"west": Exit(self.here, door)}

    def thing(self, name, tags="", parent=None, values=None):
        return self.stage.add(Item(name=name, tags=tuple(tags.split())), parent, values)

    def vessel(self, name, capacity, liquid=None, litres=0, tags=""):
        held = packed({liquid: round(litres * LITRE)} if liquid else {})
        return self.thing(name, tags, None, {VESSEL: True, CAPACITY: capacity, LIQUID: held})

    def wait(self, minutes):
        return self.post(WaitEvent(self.hero, minutes))

    @property
    def is_at_rest(self):
        return self.world.timers.first(10**9) is None


@pytest.fixture
def lab(stage):
    for theme, names in MODULES.items():
        for name in names.split():
            module = import_module(f"questbus.listeners.{theme}.{name}")
            own = (one for one in vars(module).values() if getattr(one, "__module__", "") == module.__name__)
            stage.connect(*(one for one in own if isinstance(one, type) and issubclass(one, Listener)))
    return Lab(stage)
