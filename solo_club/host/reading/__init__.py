"""Reading a question as typed, for every back end: spelling, names, pronouns and denials."""
