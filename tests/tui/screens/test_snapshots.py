"""The screens as text, at the least size and a roomy one. UPDATE_SNAPSHOTS=1 stores them anew."""

from pathlib import Path

import pytest

from got_tui.core.terms import House
from got_tui.net.protocol.messages import Player
from got_tui.net.records.replay import Replay
from got_tui.net.records.store import GameInfo
from got_tui.net.records.verdicts import WITHHELD
from got_tui.tui.screens.deck_picker import DeckPicker
from got_tui.tui.screens.history import HistoryScreen
from got_tui.tui.screens.replay import ReplayScreen
from tests.tui.screens.playing import new_profile, playing
from tests.tui.screens.test_waiting_room import guest_of, hosting

LOOKS = [("en", (80, 24)), ("en", (140, 40)), ("ru", (80, 24))]
every_look = pytest.mark.parametrize(("language", "size"), LOOKS)


@every_look
async def test_home_and_forms(language, size):
    profile = new_profile(language=language)
    profile.files = False  # or the settings would show this test's folder
    forms = {"p": "NewGameScreen", "h": "HostScreen", "j": "JoinScreen", "s": "SettingsScreen"}
    async with playing(profile, size) as ann:
        await ann.matches(f"home-{language}")
        for key, screen in forms.items():
            await ann.press(key)
            await ann.is_at(screen)
            await ann.matches(f"{screen.removesuffix('Screen').lower()}-{language}")
            await ann.press("escape")
            await ann.is_at("HomeScreen")


@pytest.mark.parametrize("size", [(80, 24), (140, 40)])
async def test_home_in_ascii(size):
    async with playing(new_profile(ascii=True), size) as ann:
        await ann.matches("home-ascii")


@every_look
async def test_waiting_room(language, size):
    profile = new_profile(language=language)
    async with (
        hosting(4, size, profile, advertise="example.org:7777") as (ann, table),
        guest_of(table, deck="lannister") as bob,
    ):
        table.client.choose_deck("stark")
        table.client.seat_bot(2, "hard", "martell")
        bob.ready()
        bob.say("Hear me roar, and then hear me shuffle.")
        await ann.matches(f"room-{language}", r"(?<=127\.0\.0\.1:)\d+ *")


@every_look
async def test_history(language, size):
    ann, bob = Player("Ann", House.STARK), Player("Bob", House.LANNISTER)
    bot = Player("Bot", House.MARTELL, "hard")
    ended = {"finished": True, "rounds": 7, "seat": 0}

    async def games():
        return [
            GameInfo(
                "a1", "joined", "lcg", (ann, bob), "", "h:1", winner=1, audit=WITHHELD, **ended
            ),
            GameInfo("b2", "local", "classic", (ann, bot), seat=0, rounds=2),
            GameInfo("c3", "hosted", "classic", (ann, bob, bot), winner=0, forfeits=(1,), **ended),
        ]

    profile = new_profile(language=language)
    profile.games = games
    async with playing(profile, size, HistoryScreen) as player:
        await player.matches(f"history-{language}", r"19\d\d-\d\d-\d\d \d\d:\d\d")


@every_look
async def test_deck_picker(language, size):
    async with playing(new_profile(language=language), size, DeckPicker) as ann:
        await ann.press("end")  # off the starter decks, whose lists change as they are balanced
        await ann.matches(f"decks-{language}")


@every_look
async def test_replay(language, size):
    replay = Replay.read(Path(__file__).parents[2] / "samples/v1/games/game.replay")
    async with playing(new_profile(language=language), size, lambda: ReplayScreen(replay)) as ann:
        await ann.press("end")
        # The board above these lines has snapshots of its own.
        await ann.matches(f"replay-{language}", r"\d+", rows=slice(-2, None))
