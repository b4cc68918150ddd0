"""What the page shares with Python."""

from karczma.dice import chance
from karczma.maze import rivals, settings
from karczma.maze.board import grid
from karczma.maze.heroes import classes

COLUMNS, ROWS, COLUMN_NAMES = grid.COLUMNS, grid.ROWS, grid.COLUMN_NAMES
MIN_PLAYERS, MAX_PLAYERS, MAX_CHESTS = settings.MIN_PLAYERS, settings.MAX_PLAYERS, settings.MAX_CHESTS
# From the weakest up.
LEVELS = tuple(rivals.LADDER)
HERO_NAMES = tuple(classes.HEROES)
MAX_SEED_LENGTH = chance.MAX_SEED_LENGTH
MAX_NAME_LENGTH = 20
