"""Players' names: when two are the same, and what to suggest to a newcomer."""

import secrets
import unicodedata
from collections.abc import Callable
from itertools import count

from got_tui.net.limits import NAME_LENGTH

# Cyrillic and Greek letters, and digits, that pass for Latin ones.
_LOOKALIKES = str.maketrans(
    "авеёкмнорстухіјѕԁһԛԝαβεζηικμνορτυχ01i|", "abeekmhopctyxljsdhqwabezhlkmnoptyxolll"
)
_COLOURS = ("Ash", "Black", "Bold", "Frost", "Gold", "Grey", "Iron", "Red", "Salt", "Swift")
_BEASTS = ("Bear", "Boar", "Crow", "Falcon", "Fox", "Lion", "Raven", "Stag", "Trout", "Wolf")


def likeness(name: str) -> str:
    """Equal for names that a reader would take for each other."""
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_LOOKALIKES)
    return "".join(char for char in folded if char.isalnum()) or folded


def suggested_name() -> str:
    return f"{secrets.choice(_COLOURS)} {secrets.choice(_BEASTS)}"


def free_name(wanted: str, is_free: Callable[[str], bool], length: int = NAME_LENGTH) -> str:
    """`wanted`, with a number after it if need be."""
    name = wanted
    for attempt in count(2):
        if is_free(name):
            break
        # Counting up past a crowd of namesakes would cost a look-up for each.
        number = f" {attempt if attempt < 10 else 10 + secrets.randbelow(10 ** (attempt - 8))}"
        name = wanted[: length - len(number)].rstrip() + number
    return name
