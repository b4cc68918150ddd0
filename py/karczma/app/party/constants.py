"""Limits that the page knows too."""

from karczma.party import calendar

MAX_TITLE = 60
MAX_TEXT = 5000
MAX_MEMBERS = 24
MAX_FOES = 200
MONTHS = calendar.MONTHS
# Where people are picked from, besides the groups.
PLAYERS = "players"
OUTPUT = "output"
