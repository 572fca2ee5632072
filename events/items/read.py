from msgspec import Struct

from ...engine.bus import Action, Outcome
from ...engine.world import Character, Entity, Field, Prose
from ...engine.world.references import Say

TEXT: Field[Prose | None] = Field("text", None, Say(), "What is written on it.")


class Inscription(Struct, frozen=True):
    words: str
    # Cut into the surface, where water cannot shift it.
    carved: bool = False


# What has been written on it in play.
INSCRIPTIONS: Field[tuple[Inscription, ...]] = Field("inscriptions", ())


class ReadEvent(Action, frozen=True):
    item: Entity

    reach = "see"
    right = None


class PerusedEvent(Outcome, frozen=True):
    actor: Character
    item: Entity
