from pathlib import Path

import pytest

from got_tui.themes.document import MAX_BYTES, Broken, Fault
from got_tui.themes.loader import built_in_theme, read_theme, theme_files

SAMPLE = Path(__file__).parents[1] / "samples/v1/theme.toml"


def read(tmp_path, data):
    path = tmp_path / "mine.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_theme(path)


def test_a_theme_of_the_first_release_opens():
    colors = read_theme(SAMPLE).colors
    assert (colors["accent"], colors["background"]) == ("#005f5f", "#faf8f2")


def test_what_a_theme_leaves_out_comes_from_the_one_it_extends(tmp_path):
    theme = read(tmp_path, 'extends = "Light"\n[colors]\naccent = "0AF"')
    assert theme.colors == {**built_in_theme("light").colors, "accent": "#00aaff"}
    assert read(tmp_path, "").colors == built_in_theme().colors


def test_a_players_own_file_may_replace_and_extend_one_of_ours(tmp_path):
    (tmp_path / "Stark.TOML").write_text('extends = "stark"\ncolors.gold = "#123456"')
    (tmp_path / "notes.txt").touch()
    files = theme_files(tmp_path)
    assert files.keys() == theme_files().keys()
    assert read_theme(files["stark"]).colors == built_in_theme("stark").colors | {"gold": "#123456"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_any_editors_way_of_saving_reads_the_same(tmp_path, encoding, newline):
    text = '# моя тема\nversion = "1"\n[colors]\ngold =\xa0"#010203"\n'.replace("\n", newline)
    assert read(tmp_path, text.encode(encoding)).colors["gold"] == "#010203"


@pytest.mark.parametrize(
    ("data", "line", "fault"),
    [
        ('[colors]\n\ngold = "yellowish"', 3, Fault.BAD_VALUE),
        ('# gold = 1\n[colors]\ntext = "#fff"\n"gold" = 7', 4, Fault.BAD_VALUE),
        ('\ncolors = { gold = "?" }', 2, Fault.BAD_VALUE),
        ('[colors]\nglod = "#fff"', 2, Fault.UNKNOWN_KEY),
        ("\n\n[colours]", 3, Fault.UNKNOWN_KEY),
        ("[colors]\ngold = #ffd75f\n\n", 2, Fault.SYNTAX),
        ('[colors]\ngold = "#ffd', 2, Fault.SYNTAX),
        ("a = " + "[" * 5000, 1, Fault.SYNTAX),
        ('\nextends = "../settings"', 2, Fault.BAD_VALUE),
        ("colors = 3", 1, Fault.BAD_VALUE),
        ("shine = true\nversion = 2", 2, Fault.NEWER),
        ("\n# тема".encode("cp1251"), 2, Fault.ENCODING),
        ("#" * (MAX_BYTES + 1), 0, Fault.TOO_LARGE),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_mistake_is_named_with_its_file_and_line(tmp_path, data, line, fault):
    with pytest.raises(Broken) as caught:
        read(tmp_path, data)
    broken = caught.value
    assert (Path(broken.file).name, broken.line, broken.fault) == ("mine.toml", line, fault)
