"""Pages that open over the table: a card, the piles, the log, menus, questions and the result."""
