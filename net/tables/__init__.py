"""The table: one for local, TCP and SSH seats alike."""
