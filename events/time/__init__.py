"""The clock, the sky and rest."""
