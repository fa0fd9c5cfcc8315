"""The vocabulary that cards are declared in. docs/cards.md is its guide."""
