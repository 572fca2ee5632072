"""Force, cords, water and earth."""
