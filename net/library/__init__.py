"""A player's imported cards and saved decks."""
