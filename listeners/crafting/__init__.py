"""Recipes, and work done with tools."""
