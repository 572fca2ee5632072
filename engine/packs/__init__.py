"""Finds, reads and checks packs, and builds a world from them."""
