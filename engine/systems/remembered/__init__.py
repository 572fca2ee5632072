"""How a save knows the stages, topics, variables and tags that it remembers, after the packs are edited."""
