"""The maze, as the page plays it."""
