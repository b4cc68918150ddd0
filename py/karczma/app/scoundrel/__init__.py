"""Scoundrel for the page: the running game, its views, and the scoreboard."""
