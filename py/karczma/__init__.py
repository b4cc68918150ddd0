"""Karczma: a character generator, a card game and a board game for the browser."""

__version__ = "3.0.0"
