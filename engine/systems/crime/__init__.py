"""The law, and evading it."""
