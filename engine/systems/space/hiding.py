"""How well a thing is hidden."""

from ...world import Field
from ...world.shapes import Whole

CONCEALMENT = Field("concealment", 0, Whole(0), "The searching skill that it takes to find it.", implies=("hidden",))
