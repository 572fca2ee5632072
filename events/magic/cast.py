from typing import Annotated

from ...engine.bus import Action, Outcome
from ...engine.systems.combat.fight import disturbed, foe_of
from ...engine.systems.magic.spells import AIM, ELEMENT, SPELL, is_hostile
from ...engine.systems.notice.errands import in_sight_beyond
from ...engine.world import Character, Entity


class CastEvent(Action, frozen=True):
    """With no target, a hostile spell goes at the caster's foe and a kindly one at the caster."""

    spell: Annotated[Entity, SPELL]
    target: Entity | None = None
    power: int = 1

    reach = "see"

    @property
    def aimed_at(self) -> Entity | None:
        spell, actor = self.spell, self.actor
        if self.target is not None:
            return self.target
        if spell[AIM] != "any":
            return actor if spell[AIM] == "self" else actor.place
        return foe_of(actor) if is_hostile(spell) or spell[ELEMENT] else actor

    def things(self) -> list[Entity]:
        """A spell carries through an open exit, as a shot does."""
        actor = self.actor
        return [one for one in super().things() if one.place is actor.place or one not in in_sight_beyond(actor)]

    def changes(self) -> list[Entity]:
        target = self.aimed_at
        return [] if target is None else disturbed(self.actor, target)


class SpellCastEvent(Outcome, frozen=True):
    actor: Character
    spell: Entity
    target: Entity
    power: int
