"""A shared world on the network: one process, one thread for the game, and one SQLite file."""
