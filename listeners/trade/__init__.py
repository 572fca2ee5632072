"""Buying, selling and paying."""
