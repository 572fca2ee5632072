"""Checks, effects and reports."""
