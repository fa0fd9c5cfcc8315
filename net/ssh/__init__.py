"""SSH, in process: terminals for the stock client, and frames for `join ssh://`."""

import warnings

# asyncssh names ciphers that `cryptography` deprecates, which would greet every player.
with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import asyncssh  # noqa: F401

SUBSYSTEM = "got-tui"
DEFAULT_PORT = 2222
