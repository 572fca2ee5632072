"""What things are made of, and what fire, water and blows do to them."""
