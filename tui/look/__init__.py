"""How one player's screen is drawn: colours, glyphs and what the terminal can show."""
