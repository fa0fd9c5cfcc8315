import pytest


@pytest.fixture
async def world(tmp_path):
    """Opens stores, tables and clients, and closes them all afterwards."""
    from tests.net.playing import World

    made = World(tmp_path)
    async with made.exits:
        yield made
