"""A player's own sheet, and its way there and back."""
