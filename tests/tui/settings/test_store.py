import shutil
from dataclasses import fields
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st

from got_tui.tui.i18n import Translator
from got_tui.tui.settings.model import Settings
from got_tui.tui.settings.problems import explain
from got_tui.tui.settings.store import SettingsFile, SettingsStore

ROOT = Path(__file__).parents[3]


def test_settings_of_the_first_release_open(tmp_path):
    shutil.copy(ROOT / "tests/samples/v1/settings.toml", tmp_path)
    assert SettingsFile(tmp_path).settings == Settings(
        name="Арья",
        language="ru",
        theme="stark",
        ascii=True,
        pace=1.5,
        bell=False,
        always_stop=True,
        confirm_pass=False,
        offer_tutorial=False,
        deck="greyjoy",
        rules="lcg",
        opponent="hard",
        keys={"table.undo": ("z", "ctrl+z"), "app.rules": ("f9",)},
    )


def test_the_file_appears_with_the_first_change(home):
    store = SettingsFile()
    assert (store.settings, store.problem, home.exists()) == (Settings(), None, False)
    store.change(theme="light")
    assert (home / "settings.toml").read_text() == 'version = 1\ntheme = "light"\n'


def test_a_change_keeps_comments_and_edits_made_meanwhile(tmp_path):
    store = SettingsFile(tmp_path)
    store.path.write_text('# mine\npace = 2  # slow\n\n[keys]\ntable.undo = "z"  # as in vi\n')
    store.change(pace=0.5, bell=False)
    text = store.path.read_text()
    assert all(part in text for part in ("# mine", "pace = 0.5  # slow", "# as in vi"))
    kept = Settings(pace=0.5, bell=False, keys={"table.undo": ("z",)})
    assert SettingsFile(tmp_path).settings == kept


def test_values_are_read_as_people_type_them():
    store = SettingsStore('language = " RU "\npace = "1,5"\nbell = "False"\nname = "A\\u001bB"')
    assert store.settings == Settings(language="ru", pace=1.5, bell=False, name="AB")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('bell = false\ntheme = "stark', "line 2: this is not valid TOML"),
        (
            "bell = false\nlangauge = 1",
            "line 2: there is no setting called langauge. Did you mean language?",
        ),
        ('\n\nlanguage = "de"', 'line 3: language needs a value such as "auto", "en", "ru".'),
        ("pace = nan", "line 1: pace needs a value"),
        ("pace = true", "line 1: pace needs a value"),
        ("ascii = 1", "line 1: ascii needs a value such as true, false."),
        ("version = 2\nsound = true", "line 1: the file comes from a newer got-tui."),
        (
            '[keys]\ntable.hint = "j"\ntable.udno = "z"',
            "line 3: there is no setting called keys.table.udno",
        ),
        ('[keys.table]\nundo = "hyper+z"', "line 2: keys.table.undo needs a value"),
        ("[keys]\ntable.undo = []", "line 2: keys.table.undo needs a value"),
        (
            '[keys]\n"table.undo" = "h"',
            "line 2: keys.table.undo asks for a key that is taken (table.hint).",
        ),
        ('[keys]\ntable.undo = "?"', "taken (app.help)"),
        ("[keys]\ntable.undo = 1", "taken (0-9, A-Z)"),
        ('"\\u001b[2J" = 1', "there is no setting called ?[2J."),
    ],
)
def test_a_broken_file_is_named_with_its_line_and_left_alone(tmp_path, text, said):
    path = tmp_path / "settings.toml"
    path.write_text(text)
    store = SettingsFile(tmp_path)
    assert store.settings == Settings()
    message = explain(Translator(), store.problem)
    assert message.startswith(str(path))
    assert said in message
    store.change(theme="light")
    assert (store.settings.theme, path.read_text()) == ("light", text)


def test_a_folder_that_cannot_be_written_is_reported(tmp_path):
    (tmp_path / "file").touch()
    store = SettingsFile(tmp_path / "file" / "folder")
    store.change(bell=False)
    assert not store.settings.bell
    assert "cannot be opened" in explain(Translator(), store.problem)


@hypothesis_settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(st.text("ab Я\"'\\#=[]{}", max_size=20).map(lambda name: " ".join(name.split())))
def test_settings_kept_as_text_come_back(name):
    saved = []
    SettingsStore("", saved.append).change(name=name, keys={"table.undo": ("z", "comma")})
    assert SettingsStore(saved[-1]).settings == Settings(name, keys={"table.undo": ("z", "comma")})


def test_the_manual_names_every_setting():
    manual = (ROOT / "docs/settings.md").read_text(encoding="utf-8")
    assert [each.name for each in fields(Settings) if f"`{each.name}`" not in manual] == []
