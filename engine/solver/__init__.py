"""Finds a way through a pack, or proves that there is none. It knows no verb and no pack by name."""
