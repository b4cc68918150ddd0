"""How two copies of a person become one again, and how one change among many is taken back."""
