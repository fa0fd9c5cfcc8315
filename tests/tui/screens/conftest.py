import asyncio
import shutil

import pytest

from tests.tui.screens.playing import new_profile, stored_game


@pytest.fixture(scope="session")
def _played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("played")

    async def play():
        profile = new_profile()
        games = await stored_game(profile), await stored_game(profile, rounds=2)
        await profile.close()
        return games

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("GOT_TUI_HOME", str(folder))
        return folder, asyncio.run(play())


@pytest.fixture
def games(_played, home):
    """The ids of a finished game and of a later, unfinished one, both in this test's store."""
    folder, ids = _played
    shutil.copytree(folder, home)
    return ids
