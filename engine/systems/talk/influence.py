"""What sways a person."""

from collections.abc import Mapping

from ...world import Entity, Field, Tag

HONEST = Tag("honest", "A bribe only offends it.", on="characters")

SPEECH = "speech"
# When each character last won it over.
SWAYED: Field[Mapping[Entity, int]] = Field("swayed", {}, on="characters")


# The regard that a rebuff costs.
OFFENCE = -2
