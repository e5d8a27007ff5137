"""Rebuilds the judge's adapter: see docs/training.md."""
