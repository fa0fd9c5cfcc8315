"""The languages on offer, and the one that a player's system asks for."""

import os
import re
import sys
from collections.abc import Mapping

ENGLISH = "en"
LANGUAGES = {ENGLISH: "English", "ru": "Русский"}
"""Each language's code, and its name in that language."""


def system_language(environ: Mapping[str, str] | None = None) -> str:
    """The language of this machine, or of the variables that an SSH client sent."""
    variables = os.environ if environ is None else environ
    locale = variables.get("LC_ALL") or variables.get("LC_MESSAGES") or variables.get("LANG")
    wanted = variables.get("LANGUAGE", "").split(":")
    if locale:
        wanted.append(locale)
    elif environ is None:
        wanted.append(_desktop_locale())
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in wanted)
    return next((code for code in codes if code in LANGUAGES), ENGLISH)


def _desktop_locale() -> str:
    """Windows sets no variables: it has to be asked."""
    name = ""
    if sys.platform == "win32":
        import ctypes
        import locale

        name = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return name
