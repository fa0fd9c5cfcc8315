"""The deck builder, and the screen of saved decks that leads to it."""
