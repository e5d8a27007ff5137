"""A meeting on the full screen, from the statement to the reckoning."""
