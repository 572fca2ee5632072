"""One lime is not all the limes, though a pack named them as one thing."""

from msgspec.structs import replace

from ...engine.bus import Listener, Result, instead
from ...engine.narration.english import head_of, head_plural
from ...engine.packs.naming.phrases import singulars
from ...engine.systems.items.food import EDIBLE
from ...engine.systems.items.ownership import is_free_for
from ...engine.world import Field
from ...engine.world.manner import manner_of
from ...engine.world.traits import ARTICLE, FIXED, PLURAL
from ...events.items.eat import EatEvent
from ...events.items.give import GiveEvent
from ...events.items.put import PutEvent
from ...events.items.take import TakeEvent

# How many can be had singly before the last takes what is left.
_LEFT = Field("portions_left", 3)
# Sandwiches and berries lose theirs.
_KEEP_THEIR_E = ("pie", "kie", "nie", "thie", "uiche", "oche", "loe", "se", "ve")


class Portions(Listener):
    @instead(order="late")
    def take_just_one(self, event: EatEvent | TakeEvent | PutEvent | GiveEvent) -> Result | None:
        if manner_of(event).number != 1:
            return None
        whole, name = event.item, event.item.name.rpartition(" of ")[2]
        is_several = (
            (whole[EDIBLE] or isinstance(event, GiveEvent))
            and whole[_LEFT] > 0
            and not whole[FIXED]
            and is_free_for(event.actor, whole)
        )
        # Whoever takes or gives a biscuit may well mean the packet.
        if not is_several or name != head_of(name) or (name != whole.name and not isinstance(event, EatEvent)):
            return None
        forms = [
            one
            for one in singulars(name)
            if one != name and (head_plural(one) == name or (f"{one}es" == name and one[-1] == "o"))
        ]
        single = next((one for one in forms if one.endswith(_KEEP_THEIR_E)), min(forms, key=len, default=None))
        if single is None:
            return None
        piece = self.spawn(whole.definition.entity, whole.parent)
        piece.name, piece[ARTICLE], piece[PLURAL], piece[_LEFT] = single, None, name, 0
        result = self.attempt(replace(event, item=piece))
        if result.refused:
            self.destroy(piece)
        else:
            whole[_LEFT] -= 1
        return result
