"""The game: rules, abilities, cards, decks, views and bots. No I/O, clock or global chance."""
