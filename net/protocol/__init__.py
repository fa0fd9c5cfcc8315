"""What travels between peers. Nothing here does any I/O."""
