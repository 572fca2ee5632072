"""The web client, the protocol that it speaks, and the game's side of that protocol."""
