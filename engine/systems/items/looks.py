"""What is seen of a thing that its author has not described."""

from ...world import Field, Prose
from ...world.references import Say

LOOKS: Field[Prose | None] = Field("looks", None, Say(), "What is seen on a closer look, for want of a description.")
