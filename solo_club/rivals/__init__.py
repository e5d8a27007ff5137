"""Computer detectives. They know the candidate answers, but not which is true."""
