"""Holds the forecast to plain fights: `python -m karczma_tools.forecast [FIGHTS [NAME ...]]`."""
