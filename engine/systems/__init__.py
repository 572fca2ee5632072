"""Each system's state, and the questions that can be asked of it. Nothing here changes the world or names an event."""
