"""What `hint` asks of the game around it."""
