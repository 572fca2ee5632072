"""Quests, the journal and hints."""
