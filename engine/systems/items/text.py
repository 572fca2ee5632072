"""What is written on a thing."""

from msgspec import Struct

from ...world import Field, Prose
from ...world.references import Say

TEXT: Field[Prose | None] = Field("text", None, Say(), "What is written on it.")


class Inscription(Struct, frozen=True):
    words: str
    # Cut into the surface, where water cannot shift it.
    carved: bool = False


# What has been written on it in play.
INSCRIPTIONS: Field[tuple[Inscription, ...]] = Field("inscriptions", ())
