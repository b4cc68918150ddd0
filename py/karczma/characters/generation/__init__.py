"""From an order to its characters."""
