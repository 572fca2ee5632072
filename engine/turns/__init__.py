"""What surrounds an event: the clock, the pace of play, and who is there to be told."""
