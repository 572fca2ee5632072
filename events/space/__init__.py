"""Where things are: distance, routes, sound and height."""
