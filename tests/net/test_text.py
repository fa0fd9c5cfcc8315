import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from got_tui.net.paths import data_dir, settings_dir, store_path
from got_tui.net.text import clean, is_safe


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Jon \t Snow\r\n", "Jon Snow"),
        ("\x1b[31mRed\x9b0m", "[31mRed0m"),
        ("evil\u202egnp.exe", "evilgnp.exe"),
        ("An\u200bn\u3164", "Ann"),
        ("Дейенерис", "Дейенерис"),
        ("e\u0301", "é"),
        ("x" + "\u0337" * 50, "x\u0337\u0337"),
        ("[/b] '; DROP TABLE", "[/b] '; DROP TABLE"),
        ("a" * 100, "a" * 24),
        ("\udc80", ""),
    ],
)
def test_text_is_cleaned(typed, shown):
    assert clean(typed) == shown


@settings(derandomize=True, database=None, deadline=None)
@given(st.text())
def test_whatever_is_typed_comes_out_safe_and_short(typed):
    assert is_safe(clean(typed))
    assert len(clean(typed)) <= 24


def test_one_variable_moves_data_and_settings(home, monkeypatch):
    assert data_dir() == settings_dir() == store_path().parent == home
    monkeypatch.delenv("GOT_TUI_HOME")
    assert data_dir().name == settings_dir().name == "got-tui"
