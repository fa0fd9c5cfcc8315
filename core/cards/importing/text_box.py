"""Takes keywords and bonuses out of a card's text, and tells whether anything is left."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from got_tui.core.decks.spelling import fold, plain
from got_tui.core.terms import House, Immunity, Keyword

_KEYWORDS = {fold(keyword): keyword for keyword in Keyword}
_HOUSES = {house.lower(): house for house in House}
_IMMUNITIES = {
    "events": Immunity.EVENTS,
    "character abilities": Immunity.CHARACTER_ABILITIES,
    "location abilities": Immunity.LOCATION_EFFECTS,
    "location effects": Immunity.LOCATION_EFFECTS,
    "attachment effects": Immunity.ATTACHMENT_EFFECTS,
    "plot effects": Immunity.PLOT_EFFECTS,
    "plot card effects": Immunity.PLOT_EFFECTS,
    "triggered effects": Immunity.TRIGGERED_EFFECTS,
    "non-plot effects": Immunity.NON_PLOT_EFFECTS,
    "non-plot card effects": Immunity.NON_PLOT_EFFECTS,
    "card effects": Immunity.CARD_EFFECTS,
}
_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_MILITARY = re.compile(r"\[(?:Combat|Millitary)\]")
_MISDECODED = re.compile(r"â[^\x00-\x7f]{2}")
_TIMING = (
    r"(?:Any [Pp]hase|(?:Limited )?Response|Plot|Draw|Marshall?ing|Challenges?|Dominance"
    r"|Standing|Taxation):"
)
# Where the list lost a line break: no space after a full stop, or a new ability after one.
_LOST_BREAK = re.compile(rf"(?<=[a-z]\.)(?=[A-Z])|(?<=[.)]) (?={_TIMING})")
_STRAY_BREAK = re.compile(r"(?<=[a-z,])\n(?=[a-z])")
_STRAY_NUMBER = re.compile(r"(?<=[a-z]\.)\d+$", re.MULTILINE)
_SENTENCE_END = re.compile(r"(?<=\.) |(?<=\]) ?(?=\[[+-])")
# From here to the end of its line, text is an ability or is given to some other card.
_OPENS_ABILITY = re.compile(r"""[:"]|(?<!\w)'""")
_BONUS = re.compile(r"\[([+-]\d{1,2}) (income|gold|initiative|influence)\]")
_HOUSE = "|".join(_HOUSES)
_ONLY = re.compile(rf"house (?:{_HOUSE})(?: or (?:house )?(?:{_HOUSE}))* only")
_EXCEPT = re.compile(rf"any house except ({_HOUSE})")
_PRIZED = re.compile(r"prized (\d)")
_DECK_LIMIT = re.compile(
    r"limit (\d) per (?:plot )?deck|you may have up to (\d) copies of .* in your plot deck"
)


@dataclass
class TextBox:
    lines: list[str]
    keywords: list[Keyword] = field(default_factory=list)
    allows: list[str] = field(default_factory=list)
    immune: list[Immunity] = field(default_factory=list)
    immune_to_opponents: list[Immunity] = field(default_factory=list)
    prized: int = 0
    bonuses: dict[str, int] = field(default_factory=dict)
    only: list[House] = field(default_factory=list)
    limit: int | None = None
    has_more: bool = False  # some of the text is none of the above


def read_text_box(title: str, text: str) -> TextBox:
    box = TextBox(_lines(text))
    for line in box.lines:
        for sentence in _SENTENCE_END.split(line):
            if _OPENS_ABILITY.search(sentence):
                box.has_more = True
                break
            if not _take(box, title.lower(), sentence.rstrip(". ")):
                box.has_more = True
        if line.endswith(":"):
            break  # The lines below are what another card gains, or a list of choices.
    return box


def _lines(text: str) -> list[str]:
    if not text.isascii():
        text = _MISDECODED.sub(_decoded_again, text).translate(_STRAIGHT)
    text = "\n".join(filter(None, map(plain, text.splitlines())))
    text = _STRAY_NUMBER.sub("", _STRAY_BREAK.sub(" ", _MILITARY.sub("[Military]", text)))
    return _LOST_BREAK.sub(_break_unless_quoted, text).splitlines()


def _decoded_again(found: re.Match[str]) -> str:
    with suppress(UnicodeError):
        return found[0].encode("cp1252").decode()
    return found[0]


def _break_unless_quoted(found: re.Match[str]) -> str:
    return " " if found.string.count('"', 0, found.start()) % 2 else "\n"


def _take(box: TextBox, title: str, sentence: str) -> bool:
    """Notes what the sentence gives the card. True if that is all that it says."""
    words = sentence.lower().removeprefix(f"{title} is ")
    if len(words) < 20 and (keyword := _KEYWORDS.get(fold(words))):
        box.keywords.append(keyword)
    elif found := _BONUS.fullmatch(words):
        stat = "gold" if found[2] == "income" else found[2]
        box.bonuses[stat] = box.bonuses.get(stat, 0) + int(found[1])
    elif found := _PRIZED.fullmatch(words):
        box.prized += int(found[1])
    elif _ONLY.fullmatch(words):
        box.only = [_HOUSES[word] for word in words.split() if word in _HOUSES]
    elif words in ("neutral faction only", "neutral faction house card only"):
        box.only = [House.NEUTRAL]
    elif found := _EXCEPT.fullmatch(words):
        box.only = [house for house in House if house is not _HOUSES[found[1]]]
    elif found := _DECK_LIMIT.fullmatch(words):
        box.limit = int(found[1] or found[2])
    elif words.startswith("no attachments except "):
        return _take_exceptions(box, words.removeprefix("no attachments except "))
    elif words.startswith("immune to "):
        return _take_immunities(box, words.removeprefix("immune to "))
    else:
        return False
    return True


def _take_exceptions(box: TextBox, words: str) -> bool:
    box.keywords.append(Keyword.NO_ATTACHMENTS)
    traits = re.split(r",? (?:or|and) |, ", words)
    # A longer phrase ends in its trait, and qualifies it in a way that a face cannot hold.
    box.allows += [trait.split()[-1].capitalize() for trait in traits if trait.split()]
    return all(trait.isalpha() for trait in traits)


def _take_immunities(box: TextBox, words: str) -> bool:
    kinds, opponents = re.subn(r"^opponent(?:'s|s'|s) ", "", words)
    found = [_IMMUNITIES.get(kind) for kind in re.split(r",? and |, ", kinds)]
    (box.immune_to_opponents if opponents else box.immune).extend(filter(None, found))
    return all(found)
