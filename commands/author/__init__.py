"""What an author may do to a game in play."""
