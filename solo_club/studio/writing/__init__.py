"""A case as a document that a writer edits."""
