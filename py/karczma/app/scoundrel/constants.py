"""Limits that the page's forms share."""

from karczma.dice import chance
from karczma.scoundrel import scores, settings

MAX_NAME_LENGTH = scores.MAX_NAME_LENGTH
MAX_SEED_LENGTH = chance.MAX_SEED_LENGTH
MAX_HEALTH = settings.MAX_HEALTH
LOWEST_VALUE = settings.LOWEST_VALUE
HIGHEST_VALUE = settings.HIGHEST_VALUE
LEVELS = (*settings.DIFFICULTIES, settings.CUSTOM)
