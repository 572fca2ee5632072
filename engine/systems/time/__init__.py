"""The calendar, the weather and rest."""
