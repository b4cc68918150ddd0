"""How a character's figures are worked out, explained and predicted."""
