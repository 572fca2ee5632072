"""Owners, thieves, witnesses and the law."""
