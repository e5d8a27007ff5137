"""Rebuilds the judge's adapter: see docs/host.md."""
