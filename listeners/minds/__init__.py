"""What characters do of their own accord, and at another's word."""
