import subprocess
import sys

import pytest

from got_tui.core import terms
from got_tui.core.cards.face import CardFace
from got_tui.tui.i18n import NC_, Translator, system_language
from got_tui.tui.i18n.terms import card_title, term


def test_two_players_read_different_languages():
    english, russian = Translator("en"), Translator("ru")
    assert [tr(NC_("key", "help")) for tr in (russian, english)] == ["справка", "help"]


@pytest.mark.parametrize(
    ("n", "noun"), [(1, "абзац"), (3, "абзаца"), (5, "абзацев"), (11, "абзацев"), (21, "абзац")]
)
def test_russian_has_three_plural_forms(n, noun):
    text = Translator("ru").plural("{n} passage found", "{n} passages found", n)
    assert text.endswith(f"{n} {noun}")


def test_a_value_stays_text():
    assert Translator("ru")("Theme: {name}", name="{0.__class__}") == "Тема: {0.__class__}"


@pytest.mark.parametrize(
    "kind", ["House", "CardType", "Icon", "Crest", "Keyword", "Immunity", "Phase", "Zone"]
)
def test_every_game_term_has_a_russian_name(kind):
    assert [word for word in getattr(terms, kind) if term(Translator("ru"), word).isascii()] == []


def test_terms_with_one_value_are_kept_apart():
    words = terms.CardType.PLOT, terms.Phase.PLOT, terms.Zone.PLOT
    assert [term(Translator(), word) for word in words] == ["plot", "Plot", "revealed plot"]


def test_built_in_cards_are_translated_and_printed_ones_are_not():
    from got_tui.core.cards.catalog import built_in

    ours = next(iter(built_in().values()))
    printed = CardFace("core_1", ours.title, ours.type, set="Core Set")
    assert not card_title(Translator("ru"), ours).isascii()
    assert card_title(Translator("ru"), printed) == ours.title


@pytest.mark.parametrize(
    ("environ", "language"),
    [
        ({}, "en"),
        ({"LANG": "ru_RU.UTF-8"}, "ru"),
        ({"LANG": "ru_RU.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_GB", "LC_MESSAGES": "ru_UA"}, "ru"),
        ({"LANG": "de_DE", "LANGUAGE": "uk:ru:en"}, "ru"),
        ({"LANG": "rue_UA"}, "en"),
    ],
)
def test_the_default_language_follows_the_locale(environ, language):
    assert system_language(environ) == language


def test_windows_is_asked_for_its_language(monkeypatch):
    from types import SimpleNamespace

    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: 0x0419)
    monkeypatch.delenv("LANG")
    monkeypatch.setattr("ctypes.windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr("got_tui.tui.i18n.language.sys", SimpleNamespace(platform="win32"))
    assert system_language() == "ru"


def test_babel_is_loaded_only_to_compile_a_catalogue():
    def loads_babel(language):
        code = (
            "import sys; from got_tui.tui.i18n import Translator;"
            f"Translator('{language}'); print('babel' in sys.modules)"
        )
        return subprocess.check_output([sys.executable, "-c", code], text=True).strip()

    assert [loads_babel(language) for language in ("en", "ru", "ru")] == ["False", "True", "False"]
