"""Murder By Death: the rules, the computer teams and the words that tell of them. Nothing here does I/O."""
