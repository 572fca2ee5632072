from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Field, Prose
from ...engine.world.references import Say

TEXT: Field[Prose | None] = Field("text", None, Say(), "What is written on it.")


class ReadEvent(Action, frozen=True):
    item: Entity

    reach = "see"
    right = None


class PerusedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
