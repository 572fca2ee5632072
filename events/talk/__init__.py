"""What people say, know and think of each other."""
