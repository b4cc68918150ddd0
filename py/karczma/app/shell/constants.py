"""Limits that the page shares with Python."""

MAX_FILES = 100
MAX_FILE_MEGABYTES = 64
MAX_FILE_BYTES = MAX_FILE_MEGABYTES * 1024 * 1024
# What browsers allow an origin, in characters of ASCII.
STORAGE_ROOM = 5 * 1024 * 1024
SETTINGS_KEY = "shell.settings"
PERSON_KIND = "npc.person"
ASIDE_PREFIX = "aside/"
BUNDLE_FORMAT = "karczma"
BUNDLE_VERSION = 1
UNDO_DEPTH = 50
