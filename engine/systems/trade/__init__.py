"""What things are worth, and what merchants ask."""
