"""Bodies, conditions and skills, and the numbers that follow from them. Every other system may read these."""
