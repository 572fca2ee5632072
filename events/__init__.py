"""Attempts and outcomes, with the state and pack keys that belong to them."""
