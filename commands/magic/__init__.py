"""Conditions, spells and powers."""
