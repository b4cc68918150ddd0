"""What the rulebook's tables say of races, professions, trades and spells."""
