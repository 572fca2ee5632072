"""Health, weapons, fights and their odds."""
