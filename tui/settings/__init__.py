"""What a player has chosen, and where it is kept."""
