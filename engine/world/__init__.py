"""Everything that exists in a game, and the one journal through which it changes."""
