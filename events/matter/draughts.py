from ...engine.bus import Action, Chore, Event, Outcome
from ...engine.systems.matter.draughts import BREWS
from ...engine.systems.matter.liquids import Mixture
from ...engine.world import Character, Entity
from ...engine.world.traits import FIXED


class DoseChore(Chore[None], frozen=True):
    """Have a mixture work on a character as if that much were drunk."""

    target: Character
    mixture: Mixture
    actor: Character | None


class InfuseEvent(Action, frozen=True):
    """Brew a draught of the essences of up to three things."""

    item: Entity
    second: Entity | None = None
    third: Entity | None = None

    @property
    def ingredients(self) -> list[Entity]:
        return [
            one
            for one in dict.fromkeys((self.item, self.second, self.third))
            if one and not one[BREWS] and not one[FIXED]
        ]


class InfusedEvent(Outcome, frozen=True):
    actor: Character
    product: Entity


class ImbueEvent(Action, frozen=True):
    """Enchant gear with the essence of a source, which is used up. With none named, a gem that is carried is used."""

    item: Entity
    source: Entity | None = None


class ImbuedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
    source: Entity


class MendEvent(Action, frozen=True):
    """Put right what is broken, dented, blunt or rusty."""

    item: Entity


class MendedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity


class PlyEvent(Action, frozen=True):
    """Follow whichever recipe of a verb, such as "fish", lacks least."""

    verb: str

    right = None


class DryEvent(Event, frozen=True):
    """What is wet has had time to dry, if there is a fire near it."""

    thing: Entity

    is_ambient = True
