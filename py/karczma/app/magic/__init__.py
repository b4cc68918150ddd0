"""Spells on the page: reading them, keeping a caster up, and casting outside a fight."""
