"""The ways between places, and who knows them."""
