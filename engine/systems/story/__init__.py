"""How a story begins and ends."""
