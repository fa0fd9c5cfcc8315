"""Byte pipes, and the host's end of a connection."""
