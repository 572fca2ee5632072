"""Topics, facts and opinions."""
