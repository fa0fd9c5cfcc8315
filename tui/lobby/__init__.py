"""A server's lobby, the same for SSH and `join` players."""
