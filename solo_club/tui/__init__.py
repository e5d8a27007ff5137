"""The full-screen club, in Textual."""
