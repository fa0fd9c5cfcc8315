"""What is kept of a game: the store, replays and the audit."""
