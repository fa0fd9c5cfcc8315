import asyncio

from got_tui.net.records.replay import Replay
from got_tui.tui.screens.history import HistoryScreen
from got_tui.tui.screens.replay import ReplayScreen
from tests.tui.screens.playing import new_profile, playing


async def test_export_asks_before_replacing_and_the_file_opens(games, tmp_path):
    path = tmp_path / "won.replay"
    path.write_text("precious")
    async with playing(home=HistoryScreen) as ann:
        await ann.sees("▸ .* unfinished")
        assert "export" not in ann.text
        await ann.press("down")
        await ann.click("export")
        await ann.fill_in(str(path))
        await ann.sees("Replace")
        await ann.press("enter")
        await ann.is_at("HistoryScreen")
        assert path.read_text() == "precious"
        await ann.press("e")
        await ann.fill_in(str(path))
        await ann.click("Yes")
        await ann.sees("Written to")
        assert Replay.read(path).id == games[0]
        await ann.press("o")
        await ann.fill_in(str(path))
        await ann.is_at("ReplayScreen")


async def test_a_shutdown_while_the_games_load_is_no_fault():
    taken_down, drawn = asyncio.Event(), asyncio.Event()

    class Slow(HistoryScreen):
        async def _load(self):
            await taken_down.wait()
            try:
                self.redraw()
            finally:
                drawn.set()

        async def on_unmount(self):
            taken_down.set()
            await drawn.wait()

    async with playing(home=Slow) as ann:
        assert not drawn.is_set()
    assert drawn.is_set()
    assert ann.app.fault is None


async def test_delete_asks_first(games):
    async with playing(home=HistoryScreen) as ann:
        await ann.sees("unfinished")
        await ann.press("x")
        await ann.click("Yes")
        await ann.until(lambda: ann.screen == "HistoryScreen" and "unfinished" not in ann.text)
        assert [game.id for game in await ann.app.profile.games()] == [games[0]]


async def test_without_files_nothing_offers_or_touches_one(games):
    profile = new_profile()
    profile.files = False
    async with playing(profile, home=HistoryScreen) as ann:
        await ann.sees("unfinished")
        await ann.press("down", "e", "o", "x")
        await ann.sees("▸ .* won")
        assert ann.screen == "HistoryScreen"
        assert not any(word in ann.text for word in ("export", "delete", "file"))


async def test_the_viewer_steps_both_ways_with_hands_open(games):
    profile = new_profile()
    replay = await profile.replay(games[0])
    last = len(replay) - 1
    async with playing(profile, (140, 40), home=lambda: ReplayScreen(replay)) as ann:
        viewer = ann.app.screen
        await ann.sees(f"move 0 of {last}")
        for seat in replay.step(0).view.seats:
            assert any(replay.faces[card.id].title[:9] in ann.text for card in seat.cards("hand"))
        for key, index in (("left", 0), ("right", 1), ("end", last), ("right", last), ("home", 0)):
            await ann.press(key)
            assert viewer.index == index
        await ann.press("]", "]", "]", "[")
        assert replay.step(viewer.index).view.round == 2
        assert replay.step(viewer.index - 1).view.round == 1
        before = viewer.index
        await ann.click("→")
        await ann.sees(f"move {before + 1} of")
        await ann.press("space")
        await ann.until(lambda: viewer.index > before + 1)


async def test_the_viewer_gives_a_hint(games):
    profile = new_profile()
    replay = await profile.replay(games[0])
    async with playing(profile, home=lambda: ReplayScreen(replay)) as ann:
        await ann.press("]", "h")
        await ann.sees("Hint")
        await ann.press("end", "h")
        await ann.sees("no move to suggest")
