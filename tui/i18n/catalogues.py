"""The .po files, compiled on first use and cached, so that nobody builds them by hand."""

import contextlib
import hashlib
import os
from functools import cache
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from got_tui.net.paths import data_dir

if TYPE_CHECKING:
    from babel.messages import Catalog

ROOT = Path(__file__).parent
_SEAL = hashlib.sha256().digest_size


def sources(language: str) -> list[Path]:
    return sorted((ROOT / language).glob("*.po"))


def read(path: Path) -> "Catalog":
    from babel.messages.pofile import read_po

    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name)


@cache
def compiled(language: str) -> GNUTranslations:
    """All of a language's messages. Importing Babel and parsing cost far more than the cache."""
    paths = sources(language)
    text = b"".join(path.read_bytes() for path in paths)
    cached = data_dir() / "cache" / f"{language}.catalogue"
    try:
        stored = cached.read_bytes()
    except OSError:
        stored = b""
    data = stored[_SEAL:]
    # The seal covers both sides, so a stale cache and a damaged one are both rebuilt.
    if stored[:_SEAL] != hashlib.sha256(text + data).digest():
        data = _compile(language, paths)
        with contextlib.suppress(OSError):
            cached.parent.mkdir(parents=True, exist_ok=True)
            draft = cached.with_suffix(f".{os.getpid()}")
            draft.write_bytes(hashlib.sha256(text + data).digest() + data)
            draft.replace(cached)
    return GNUTranslations(BytesIO(data))


def _compile(language: str, paths: list[Path]) -> bytes:
    from babel.messages import Catalog
    from babel.messages.mofile import write_mo

    merged = Catalog(locale=language, fuzzy=False)
    for path in paths:
        for message in read(path):
            forms = [message.string] if isinstance(message.string, str) else message.string
            if message.id and forms and all(forms):
                merged[message.id] = message
    out = BytesIO()
    write_mo(out, merged)
    return out.getvalue()
