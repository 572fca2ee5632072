"""Finds every event, command, listener and declaration, so that adding one edits no list."""
