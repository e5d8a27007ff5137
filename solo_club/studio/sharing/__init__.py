"""Passing a case on: its schema, its printed sheets, and installing one that was sent."""
