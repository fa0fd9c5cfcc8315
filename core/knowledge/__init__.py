"""What each viewer may know of a game, and the games that agree with it."""
