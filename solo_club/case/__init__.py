"""The case file: its models, and reading it with line numbers."""
