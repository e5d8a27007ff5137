"""Whether a case is consistent, keeps its secrets and is fair."""
