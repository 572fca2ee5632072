"""Taking, moving, opening and using things."""
