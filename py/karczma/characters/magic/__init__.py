"""Spells as data: what each does, what that comes to for a caster, and how casters come by them."""
