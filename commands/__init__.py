"""Typed text to attempt events. A command may read the world, but never validates, changes or prints it."""
