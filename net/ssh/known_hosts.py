"""The host keys that `join ssh://` has seen, in OpenSSH's format."""

from pathlib import Path

import asyncssh

from got_tui.net.files import write_whole
from got_tui.net.ssh.keys import KeyFileError


def _name(host: str, port: int) -> str:
    return host.lower() if port == 22 else f"[{host.lower()}]:{port}"


class KnownHosts:
    def __init__(self, path: Path) -> None:
        self.path = path

    def _text(self) -> str:
        if not self.path.exists():
            return ""
        data = self.path.read_bytes()
        return data.decode("utf-16" if b"\0" in data else "utf-8-sig", "replace")

    def keys(self, host: str, port: int) -> list[asyncssh.SSHKey]:
        """A damaged line is an error: passing over it would trust whatever key came next."""
        found = []
        for number, line in enumerate(self._text().splitlines(), 1):
            names, *key = line.split() or ["#"]
            if _name(host, port) in names.lower().split(","):
                try:
                    found.append(asyncssh.import_public_key(" ".join(key)))
                except ValueError:
                    raise KeyFileError(
                        f"{self.path}, line {number}: the key is damaged. Mend or delete the line."
                    ) from None
        return found

    def add(self, host: str, port: int, key: asyncssh.SSHKey) -> None:
        line = f"{_name(host, port)} {key.export_public_key().decode().strip()}"
        write_whole(self.path, "\n".join([*self._text().splitlines(), line, ""]).encode())
