"""Weapons, armour and shields, and the combat line that they give."""
