"""Murder By Death on the full screen."""
