"""Liquids and gases, by amount."""
