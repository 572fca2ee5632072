"""Positions, routes, heights and sound."""
