"""The dice, on their own page and on the generator's."""
