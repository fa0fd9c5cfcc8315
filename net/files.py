"""Replacing a file whole or not at all."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def draft_of(path: Path, data: bytes) -> Iterator[str]:
    """A private file beside `path` with the data on disk. It is removed unless it was moved."""
    handle, draft = tempfile.mkstemp(dir=path.parent, suffix=".part")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            os.unlink(draft)


def write_whole(path: Path, data: bytes) -> None:
    """Neither a full disk nor a power cut spoils the earlier file. Raises OSError."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # a pipe or a device is written to, never replaced
        return
    path = Path(os.path.realpath(path))  # a link stays a link
    with draft_of(path, data) as draft:
        os.replace(draft, path)
