from ...engine.bus import Listener, Message, Phrase, check
from ...engine.systems.crafting.lockpicking import SLENDER
from ...engine.systems.crafting.writing import MARKING
from ...engine.systems.matter.liquids import volume_of
from ...engine.systems.matter.properties import SHARP, hardness_of
from ...engine.world import Entity
from ...engine.world.traits import BURNING, CONTAINER, FIXED, LOCKED, MATERIAL, OPENABLE
from ...events.crafting.use import UseEvent


class Use(Listener):
    no_tool = Message("{item} [are] no tool")
    itself = Message("{item} cannot be used on {item:themselves}")
    no_use_alone = Message('{item} [do] nothing alone. Try "use" with "on" and something else')
    fixed = Message("{item} [are] fixed in place, and [do] nothing that {actor} can find")
    no_key = Message("{item} [are] neither a key to {target} nor slender enough to pick a lock")
    no_lock = Message("{target} [are] not locked")
    too_hard = Message("{target} [are] too hard for {item} to cut")
    fireproof = Message("{target} [are] nothing that {item} could set alight")
    inert = Message("{item} [do] nothing to {target}: {item:they} [have] no edge, flame or liquid")
    inert_material = Message("{item} [do] nothing to {target}: {item:they} [are] {material}, with no edge or flame")
    unaffected = Message("{target} [are] nothing that {item} could work on")

    @check()
    def some_verb_fits(self, event: UseEvent) -> Phrase:
        if event.item.section != "things":
            return self.no_tool()
        if event.target is None:
            return self.fixed() if event.item[FIXED] and not event.item[CONTAINER] else self.no_use_alone()
        return self._why_not(event.item, event.target)

    def _why_not(self, item: Entity, target: Entity) -> Phrase:
        if item is target:
            return self.itself()
        if item[SHARP] and (hardness_of(item) <= hardness_of(target) or target.has("breakable")):
            return self.too_hard()
        if item[BURNING]:
            return self.fireproof()
        if target[LOCKED] and not item[SLENDER]:
            return self.no_key()
        if item[SLENDER] and target[OPENABLE]:
            return self.no_lock()
        if item[SHARP] or item[MARKING] or volume_of(item):
            return self.unaffected()
        material = item[MATERIAL]
        return self.inert() if material is None else self.inert_material(material=material.name)
