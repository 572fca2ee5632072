"""Requests to the game itself."""
