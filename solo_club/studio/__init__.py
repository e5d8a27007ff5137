"""Help for writers: checking a case, and trying it out."""
