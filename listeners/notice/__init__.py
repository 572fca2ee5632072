"""What draws characters, and what they make of what they find."""
