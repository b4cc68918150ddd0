"""The coach: advice from nothing but what the player has seen. numpy is imported at the first advice."""
