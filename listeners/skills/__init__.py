"""Skills, and the ways of learning them."""
