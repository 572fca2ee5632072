"""Spells and powers."""
