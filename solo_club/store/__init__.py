"""What is kept on disk: saves, detectives, the book of honour, settings and the library."""
