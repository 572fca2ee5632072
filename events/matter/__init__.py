"""What things are made of, and what the elements do to them."""
