"""The players' screen: the fight as those around the table may see it."""
