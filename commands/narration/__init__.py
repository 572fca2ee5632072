"""How the story is told."""
