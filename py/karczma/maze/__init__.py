"""The shifting maze: its rules, packed saves and bots. `game` is the way in."""
