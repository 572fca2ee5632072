"""The journal and hints."""
