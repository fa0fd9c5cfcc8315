"""Text as people save and type it: encodings, letter case, accents and slips of the finger."""

import codecs
import re
import unicodedata

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 65_536
# 0xD7 is left out: it is a Cyrillic letter, but also the sign in "3× Hodor".
_HIGH_RUN = re.compile(rb"([A-Za-z]?)([\xc0-\xd6\xd8-\xff]+)(?=([A-Za-z]?))")
_NOT_A_LETTER = re.compile(r"[\W_ʼʻ]+")


def decode(data: bytes) -> str:
    """UTF-8, UTF-16, UTF-32, Windows-1251 or Windows-1252, whichever `data` is."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    sample = data[:_SAMPLE]
    if sample.count(0) * 8 > len(sample):
        little = sample[1::2].count(0) >= sample[::2].count(0)
        return data.decode("utf-16-le" if little else "utf-16-be", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        data = data.removeprefix(codecs.BOM_UTF8)
        return data.decode(_code_page(data), "replace")


def _code_page(data: bytes) -> str:
    """Russian words are high bytes throughout, while accents stand among ASCII letters."""
    russian = western = 0
    for found in _HIGH_RUN.finditer(data[:_SAMPLE]):
        before, run, after = found.groups()
        if before or after:
            western += len(run)
        else:
            russian += len(run)
    return "cp1251" if russian > western else "cp1252"


def plain(text: str) -> str:
    """One line with single spaces, and nothing that a terminal would act on."""
    text = " ".join(text.split())
    if text.isprintable():
        return text
    return " ".join("".join(filter(str.isprintable, text)).split())


def fold(text: str) -> str:
    """What is left of a title without its case, accents, spaces and punctuation."""
    if not text.isascii():
        text = unicodedata.normalize("NFKD", text.replace("´", ""))
    return _NOT_A_LETTER.sub("", text.casefold())


def slips(typed: str, meant: str) -> int:
    """How many letters were added, dropped, changed or swapped with a neighbour."""
    older: list[int] = []
    old = list(range(len(meant) + 1))
    for i, a in enumerate(typed, 1):
        new = [i]
        for j, b in enumerate(meant, 1):
            best = min(old[j] + 1, new[j - 1] + 1, old[j - 1] + (a != b))
            if i > 1 and j > 1 and a == meant[j - 2] and b == typed[i - 2]:
                best = min(best, older[j - 2] + 1)
            new.append(best)
        older, old = old, new
    return old[-1]
