"""Guilds: joining, leaving and founding them, and standing and rank in them."""
