"""SSH, in process: terminals for the stock client, and frames for `join ssh://`."""

import warnings

# asyncssh names ciphers that `cryptography` deprecates, and the warnings would greet every player.
# So modules outside this package take it from here.
with warnings.catch_warnings():
    warnings.simplefilter("ignore")
    import asyncssh

__all__ = ["DEFAULT_PORT", "SUBSYSTEM", "asyncssh"]

SUBSYSTEM = "got-tui"
DEFAULT_PORT = 2222
