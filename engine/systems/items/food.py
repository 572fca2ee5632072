"""What can be eaten."""

from ...world import Tag

EDIBLE = Tag("edible", "It can be eaten.")
