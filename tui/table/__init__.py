"""The table: one seat's view of a game, drawn and played."""
