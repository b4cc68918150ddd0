"""The character generator's operations and records."""
