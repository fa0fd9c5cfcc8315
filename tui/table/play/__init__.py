"""Playing at the table: from keys to answers, and from updates to what is shown."""
