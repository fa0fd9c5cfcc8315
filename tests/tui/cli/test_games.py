import json

from msgspec.structs import replace

from got_tui.net.records.replay import Replay, pack
from got_tui.tui.cli import main
from tests.tui.screens.conftest import _played, games  # noqa: F401


def test_games_are_listed_newest_first(games, capsys):  # noqa: F811
    finished, unfinished = games
    assert main(["games", "--json"]) == 0
    listed = json.loads(capsys.readouterr().out)
    assert [(game["id"], game["finished"]) for game in listed] == [
        (unfinished, False),
        (finished, True),
    ]
    assert listed[0]["rounds"] == 2
    assert main(["games"]) == 0
    _, first, second = capsys.readouterr().out.splitlines()
    assert first.startswith(unfinished) and "unfinished" in first
    assert second.startswith(finished) and "Ann (Stark), Bob (Lannister)" in second


def test_an_exported_game_verifies_and_a_changed_one_fails(games, capsys, tmp_path):  # noqa: F811
    path = tmp_path / "game.replay"
    assert main(["games", "export", games[0][:6], str(path)]) == 0
    assert main(["replay", str(path), "--verify"]) == 0
    assert capsys.readouterr().out == "audit: ok\n"

    replay = Replay.read(path)
    path.write_bytes(pack(replace(replay.header, decks=replay.header.decks[::-1]), replay.entries))
    assert main(["replay", str(path), "--verify"]) == 1
    assert capsys.readouterr().out == "audit: failed\n"

    path.write_bytes(path.read_bytes()[:200])
    assert main(["replay", str(path), "--verify"]) == 2
    assert "cut short" in capsys.readouterr().err
