"""Solo Club: Victorian mysteries, questioned in the terminal."""
