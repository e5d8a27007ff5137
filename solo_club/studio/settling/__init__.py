"""Settling rulings with one key each."""
