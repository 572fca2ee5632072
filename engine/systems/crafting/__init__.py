"""Recipes, tools, lockpicking and writing."""
