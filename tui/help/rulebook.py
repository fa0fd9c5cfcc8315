"""The rules in words. `rules.md` beside this file is their one source, for the app and the docs."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from got_tui.tui.help.keywords import glossary
from got_tui.tui.i18n import Translator

CHAPTER = "chapter"
"""The context of a chapter's title in a catalogue."""

_HEADING = re.compile(r"## (.+) \{#(\w+)}")
_ENDING = re.compile(r"((?<=\w{4})(ing|e[sd]?)|(?<=\w{3})(s|[аеёиоуыэюяйь]{1,2}[мх]?и?))$")


class Passage(NamedTuple):
    text: str
    listed: bool = False  # an item of a list, not a paragraph


class Chapter(NamedTuple):
    id: str
    title: str
    passages: list[Passage]


@cache
def source() -> list[Chapter]:
    """In English. Each line of the file is a heading or a passage, and so one message."""
    chapters: list[Chapter] = []
    for line in Path(__file__).with_name("rules.md").read_text(encoding="utf-8").splitlines():
        if heading := _HEADING.fullmatch(line):
            chapters.append(Chapter(heading[2], heading[1], []))
        elif line:
            chapters[-1].passages.append(Passage(line.removeprefix("- "), line.startswith("- ")))
    return chapters


def rulebook(tr: Translator) -> list[Chapter]:
    chapters = []
    for id, title, english in source():
        passages = [Passage(tr(text), listed) for text, listed in english]
        if id == "keywords":
            passages += [Passage(f"{name}: {meaning}", True) for name, meaning in glossary(tr)]
        chapters.append(Chapter(id, tr.ctx(CHAPTER, title), passages))
    return chapters


def search_pattern(query: str) -> list[re.Pattern[str]]:
    """One pattern for each word. A long word loses its ending, so that its other forms match."""
    stems = []
    for word in re.findall(r"\w+", query.lower())[:8]:
        stem = _ENDING.sub("", word)
        stems.append(re.compile(r"\b" + re.sub("[её]", "[её]", stem) + r"\w*", re.IGNORECASE))
    return stems


def search(chapters: list[Chapter], query: str) -> list[Chapter]:
    """The passages that have every word of the query, there or in their chapter's title."""
    words = search_pattern(query)
    found = []
    for chapter in chapters:
        needed = [word for word in words if not word.search(chapter.title)]
        passages = [p for p in chapter.passages if all(word.search(p.text) for word in needed)]
        if passages:
            found.append(chapter._replace(passages=passages))
    return found
