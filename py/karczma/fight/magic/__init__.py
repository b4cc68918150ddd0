"""Casting: one set of rules, in a fight or outside it."""
