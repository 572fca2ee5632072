"""Quests and their stages."""
