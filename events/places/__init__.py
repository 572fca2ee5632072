"""Looking around, going about and letting time pass."""
