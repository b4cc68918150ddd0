"""Puzzles: nothing hidden, and a proven way to take the chest or to keep a rival from it."""
