"""Works backward from an aim to the commands that meet it, by playing the real engine. It knows no pack."""
