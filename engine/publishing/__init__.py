"""Makes a game into a page that needs no server but a static one, or none at all."""
