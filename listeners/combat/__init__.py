"""Bodies, health and fighting."""
