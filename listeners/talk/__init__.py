"""Conversation, knowledge and regard."""
