"""A public server: the lobby, its players and the operator's limits."""
