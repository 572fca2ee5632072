"""Standing and rank."""
