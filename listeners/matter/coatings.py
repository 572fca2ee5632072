"""What is on a thing goes with it: into a wound, or down a throat."""

from ...engine.bus import Listener, react
from ...engine.systems.matter.contact import elements_on
from ...engine.systems.matter.elements import BORNE_BY
from ...engine.systems.stats.afflictions import INFECTS
from ...engine.world import Character
from ...engine.world.traits import BURNING
from ...events.combat.attack import StruckEvent
from ...events.items.eat import EatenEvent
from ...events.magic.afflict import AfflictEvent
from ...events.matter.expose import ExposeEvent
from ...events.story.effects import UntagEvent

# Stronger than a splash on the skin, so that reactions can tell the two apart.
_TAKEN_IN = 4


class Coatings(Listener):
    @react
    def pass_on_with_a_blow(self, event: StruckEvent) -> None:
        if (weapon := event.weapon) is None:
            if (sickness := event.actor[INFECTS]) is not None and isinstance(event.target, Character):
                self.attempt(AfflictEvent(event.target, sickness, actor=event.actor))
            return
        for element in elements_on(weapon):
            key = element.definition.key
            is_flame = BURNING.name in element[BORNE_BY]
            self.attempt(ExposeEvent(event.target, key, 1 if is_flame else _TAKEN_IN, event.actor, weapon))
            for tag in element[BORNE_BY] if not is_flame else ():
                # A coat is rubbed off by use; what a thing is made with is not.
                if tag not in weapon.definition.tags:
                    self.attempt(UntagEvent(weapon, tag))

    @react
    def pass_on_with_food(self, event: EatenEvent) -> None:
        for element in elements_on(event.item):
            self.attempt(ExposeEvent(event.actor, element.definition.key, _TAKEN_IN, through=event.item))
