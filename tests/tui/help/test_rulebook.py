from pathlib import Path

import pytest

from got_tui.core.cards.face import CardFace
from got_tui.core.terms import CardType, Immunity, Keyword
from got_tui.tui.help.keywords import MEANINGS, explained, keyword_line
from got_tui.tui.help.manual import manual
from got_tui.tui.help.rulebook import rulebook, search
from got_tui.tui.i18n import Translator


def test_the_docs_hold_the_same_rules_as_the_app():
    """To mend: python -m got_tui.tui.help.manual > docs/rules.md"""
    page = Path(__file__).parents[3] / "docs/rules.md"
    assert page.read_text(encoding="utf-8") == manual() + "\n"


@pytest.mark.parametrize(
    ("language", "query", "chapter", "words"),
    [
        ("en", "TIES attacker", "challenges", "a tie goes to the attacker"),
        ("en", "duplicates", "marshalling", "as a duplicate"),
        ("en", "renown", "keywords", "Renown: If its side wins"),
        ("ru", "дубликаты", "marshalling", "как дубликат"),
        ("ru", "повернутые доход", "marshalling", "даже повёрнутых"),
        ("ru", "сила сторона", "challenges", "Стороны складывают силу"),
        ("ru", "скрытностью", "keywords", "Скрытность:"),
    ],
)
def test_a_search_finds_other_forms_of_its_words(language, query, chapter, words):
    found = {each.id: each.passages for each in search(rulebook(Translator(language)), query)}
    assert any(words in passage.text for passage in found[chapter])
    assert "goal" not in found


def test_a_query_is_never_a_pattern():
    chapters = rulebook(Translator())
    assert search(chapters, "(.*[") == chapters
    assert search(chapters, "d.a.o+") != chapters
    assert search(chapters, "zeppelin") == []


def test_a_cards_keywords_are_explained_with_those_it_gained():
    face = CardFace(
        "x",
        "X",
        CardType.CHARACTER,
        keywords=(Keyword.RENOWN, Keyword.NO_ATTACHMENTS),
        allows=("Weapon",),
        immune=(Immunity.EVENTS,),
        prized=2,
    )
    line = "Renown. No attachments except Weapon. Immune to events. Prized 2."
    assert keyword_line(Translator(), face) == line
    meanings = explained(Translator(), face, [Keyword.RENOWN, Keyword.STEALTH])
    assert len(meanings) == 5
    assert ("Stealth", MEANINGS[Keyword.STEALTH]) in meanings
    assert set(MEANINGS) == set(Keyword)
