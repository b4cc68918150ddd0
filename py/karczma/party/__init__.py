"""The time between fights: the calendar and rest."""
