"""The studio, where cases are written and tested."""
