"""Our own private keys: a server's host key, and the key that `join ssh://` signs with."""

import os
from pathlib import Path

import asyncssh

from got_tui.net.files import draft_of


class KeyFileError(OSError):
    pass


def own_key(path: Path) -> asyncssh.SSHKey:
    """Reads the key at `path`, making it on first use. A damaged one is never replaced."""
    if not path.exists():
        _make_key(path)
    path.chmod(0o600)
    try:
        return asyncssh.read_private_key(path)
    except (asyncssh.KeyImportError, asyncssh.KeyEncryptionError) as error:
        raise KeyFileError(
            f"{path} is not a usable private key ({error}). "
            "Restore it from a backup, or delete it to get a new one."
        ) from None


def _make_key(path: Path) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with draft_of(path, asyncssh.generate_private_key("ssh-ed25519").export_private_key()) as draft:
        # Another copy of the program may have got there first, and may be using its key.
        if not path.exists():
            os.replace(draft, path)
