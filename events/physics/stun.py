from ...engine.bus import Action
from ...engine.systems.combat.fight import disturbed
from ...engine.world import Character, Entity

SENSELESS = "senseless"


class StunEvent(Action, frozen=True):
    target: Character

    def changes(self) -> list[Entity]:
        return disturbed(self.actor, self.target)
