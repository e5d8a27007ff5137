"""A chat model's help for writers: whole drafts, and suggestions to accept or reject."""
