"""What the printed cards do, by the ids of the community's card list. Their text is not here."""
