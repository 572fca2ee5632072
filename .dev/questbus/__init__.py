"""An event-driven engine for text role-playing games."""
