"""Choosing the host."""
