from pathlib import Path
from string import punctuation

import pytest

from got_tui.tui.settings.keymap import all_hotkeys, key_label, key_name
from got_tui.tui.settings.store import SettingsStore


@pytest.mark.parametrize(
    ("typed", "name", "label"),
    [
        ("?", "question_mark", "?"),
        (",", "comma", ","),
        ("+", "plus", "+"),
        (" ", "space", "Space"),
        ("Ctrl + Z", "ctrl+z", "Ctrl+Z"),
        ("shift+z", "Z", "Z"),
        ("Shift+Tab", "shift+tab", "Shift+Tab"),
        ("Esc", "escape", "Esc"),
        ("F5", "f5", "F5"),
        ("г", "u", "u"),
        ("ctrl+я", "ctrl+z", "Ctrl+Z"),
        ("б", "comma", ","),
    ],
)
def test_a_key_is_read_as_written_and_shown_as_printed(typed, name, label):
    assert key_name(typed) == name
    assert key_label(name) == label


@pytest.mark.parametrize("typed", ["", "ctrl+", "hyper+a", "spcae", "\x1b", "a,b"])
def test_what_is_no_key_is_refused(typed):
    assert key_name(typed) is None


def test_every_punctuation_key_is_shown_as_itself():
    assert "".join(key_label(key_name(character)) for character in punctuation) == punctuation


def test_two_actions_may_swap_keys():
    store = SettingsStore('[keys]\ntable.undo = "h"\ntable.hint = "u"')
    assert store.settings.keys == {"table.undo": ("h",), "table.hint": ("u",)}


def test_the_manual_lists_every_action_with_its_keys():
    manual = (Path(__file__).parents[3] / "docs/settings.md").read_text(encoding="utf-8")
    rows = [
        f"| `{id}` | {', '.join(key_label(key) for key in binding.key.split(','))} |"
        for id, binding in all_hotkeys().items()
    ]
    assert [row for row in rows if row not in manual] == []
