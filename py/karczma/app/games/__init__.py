"""What every game shares: the running session, preferences, lessons, results and dailies."""
