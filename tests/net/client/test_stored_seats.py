"""A guest that starts afresh, with only its store to say where it has a seat."""

import asyncio

import pytest

from got_tui.net import start
from got_tui.net.errors import NetError
from got_tui.net.records.verdicts import WITHHELD, Audit
from got_tui.net.tables.feeds import Feed
from tests.net.playing import audited, eventually, in_step, limits, play
from tests.net.server.serving import serving


async def both_stopped(world):
    store = world.store("bob")
    sitting, ann, bob = await world.duel(world.hosting(world.store()), store=store)
    await play([ann, bob], 4)
    await in_step(sitting.table, [bob])
    await bob.close()
    await sitting.close()
    return store, sitting.port, bob.view


@pytest.mark.parametrize("way", ["join", "continue"])
async def test_a_guest_that_starts_before_its_host_waits_for_it(world, way):
    store, port, view = await both_stopped(world)
    told = []
    if way == "join":
        joining = world.join(port, store=store, on_wait=told.append)
    else:
        joining = start.resume(world.hosting(store), store.games()[0].id, on_wait=told.append)
    waiting = asyncio.create_task(joining if way == "join" else world.opened(joining))
    await eventually(lambda: told)
    await world.opened(start.resume(world.hosting(world.store())))
    bob = await waiting if way == "join" else (await waiting).client
    await eventually(lambda: bob.view)
    assert (bob.view, [each.code for each in told]) == (view, ["awaiting_host"])
    bob.concede()
    assert await audited(bob) == [Audit("ok")]


async def test_only_a_stored_seat_is_waited_for_and_not_for_ever(world):
    store, port, _ = await both_stopped(world)
    told = []
    for options in ({"store": world.store("cat")}, {"watch": True}, {"table": "other"}):
        with pytest.raises(NetError, match="Nobody is hosting"):
            await world.join(port, **{"store": store, **options}, on_wait=told.append)
    assert not told
    with pytest.raises(NetError, match="Nobody is hosting"):
        await world.join(port, store=store, limits=limits(retry_for=0.01), on_wait=told.append)
    assert told


@pytest.mark.parametrize("at_once", [True, False])
async def test_a_conceded_game_is_not_offered_but_can_be_gone_back_to(world, at_once):
    store = world.store("bob")
    sitting = await world.host(players=3)
    ann, cat = sitting.client, await world.join(sitting.port, name="Cat")
    bob = await world.join(sitting.port, store=store)
    await world.begin(ann, bob, cat)
    assert store.games()[0].to_continue
    bob.concede()
    if not at_once:
        await eventually(lambda: bob.view.seats[2].conceded)
    await bob.close()
    (info,) = await store.call(store.games)
    assert (info.finished, info.to_continue) == (False, False)
    await eventually(lambda: cat.view.seats[2].conceded)
    cat.concede()
    again = await world.opened(start.resume(world.hosting(store), info.id))
    assert await audited(again.client) == [Audit("ok")]


@pytest.mark.parametrize("way", ["join", "continue"])
async def test_a_game_is_set_aside_while_its_host_plays_another(world, way):
    store, port, _ = await both_stopped(world)
    (info,) = store.games()
    other = await world.host(port=port)
    if way == "join":
        await (await world.join(port, store=store)).close()
    else:
        with pytest.raises(NetError, match="no such table"):
            await start.resume(world.hosting(store), info.id)
    assert [(game.to_continue, game.updated) for game in store.games()] == [(False, info.updated)]
    await other.close()
    await world.opened(start.resume(world.hosting(world.store())))
    await world.join(port, store=store)
    await eventually(lambda: store.games()[0].to_continue)


async def test_a_guest_cut_off_before_a_servers_opening_goes_back_for_it(
    world, tmp_path, monkeypatch
):
    monkeypatch.setenv("GOT_TUI_HOME", str(tmp_path / "server"))
    store = world.store("bob")
    async with serving(tmp_path) as running:
        ann, port = await running.by_tcp("Ann"), running.server.tcp_port
        bob = await world.join(port, store=store, table=await ann.opens())
        ann.declares()
        await world.begin(bob)
        with monkeypatch.context() as cut:
            cut.setattr(Feed, "open", lambda *_: None)
            ann.concede()
            await audited_as(store, WITHHELD)
            await bob.close()
        await world.join(port, store=store)
        await audited_as(store, Audit("ok"))


async def audited_as(store, verdict):
    await eventually(lambda: store.games()[0].audit == verdict)
