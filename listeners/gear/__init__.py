"""Gear, levels and what they add up to."""
