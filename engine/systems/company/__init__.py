"""What the players of a shared world do together: chat, parties and trades."""
