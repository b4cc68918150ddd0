"""Seeded chance, dice expressions and their exact odds."""
