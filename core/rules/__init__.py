"""The rules of the game, as steps over one state. Nothing here names a card."""
