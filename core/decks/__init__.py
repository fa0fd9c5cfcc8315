"""Decks, their legality and their file formats."""
