"""What a game is made of, and the few ways in which it is read and changed."""
