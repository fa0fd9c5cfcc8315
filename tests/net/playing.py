"""Real tables and clients for tests, and ways to move a game along."""

import asyncio
import random
from contextlib import AsyncExitStack

from got_tui.core.cards.catalog import built_in, starter_decks
from got_tui.net import start
from got_tui.net.client.client import Link
from got_tui.net.limits import Limits
from got_tui.net.links.pipes import dial_tcp
from got_tui.net.protocol import messages as m
from got_tui.net.protocol.frames import FrameReader, frame, message
from got_tui.net.records.store import Store
from got_tui.net.tables.bots import any_answer
from got_tui.net.tables.hosting import Hosting

LOOPBACK = "127.0.0.1"
PATIENCE = 60
# Tests move faster than people, on machines that may stall.
ROOMY = {"messages_per_second": 1e6, "silence": 120.0, "opening_time": 120.0, "deal_time": 120.0}


def limits(**changes):
    return Limits(**{**ROOMY, **changes})


async def eventually(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0.002)


async def heard(client, action, code=None):
    """The notice that an action brings."""
    notices = []
    stop = client.subscribe(lambda news: news.kind == "notice" and notices.append(news.message))
    action()
    await eventually(lambda: [n for n in notices if code in (None, n.code)])
    stop()
    return next(n for n in notices if code in (None, n.code))


async def move(clients, rng):
    """One random legal answer by whoever is asked, and its update. False once the game is over."""
    stirred = asyncio.Event()
    stops = [client.subscribe(lambda _: stirred.set()) for client in clients]

    def asked():
        return next((c for c in clients if c.decision and c.link is Link.UP), None)

    def over():
        return all(client.view and client.view.outcome for client in clients)

    try:
        async with asyncio.timeout(PATIENCE):
            while not asked() and not over():
                stirred.clear()
                await stirred.wait()
            if over():
                return False
            client = asked()
            view = client.view
            client.send(any_answer(view, client.faces, rng.getrandbits(32)))
            await client.until(lambda: client.decision or client.view.decision != view.decision)
    finally:
        for stop in stops:
            stop()
    return True


async def play(clients, moves=None, seed=1):
    rng = random.Random(seed)
    made = 0
    while made != moves and await move(clients, rng):
        made += 1
    return made


async def asked(client, others):
    """Play on until this client has a decision."""
    rng = random.Random(2)
    while not client.decision:
        if any(other.decision for other in others):
            await move(others, rng)
        await asyncio.sleep(0.001)


async def in_step(table, clients):
    """Wait until each client has been shown the table's latest position."""

    def caught_up(client):
        return client.view == table.playing.journal.match.game.view(client.view.viewer)

    await eventually(lambda: not table.turn.locked() and all(map(caught_up, clients)))


async def audited(*clients):
    await eventually(lambda: all(client.audit for client in clients))
    return [client.audit for client in clients]


class World:
    """Opens stores, tables and clients, and closes them all afterwards."""

    def __init__(self, folder):
        self.folder = folder
        self.exits = AsyncExitStack()

    def store(self, name="host"):
        store = Store.open(self.folder / name / "games.sqlite3")
        self.exits.callback(store.close)
        return store

    def hosting(self, store=None, pool=None, pace=0.0, **changes):
        return Hosting(pool or built_in(), store, pace, limits=limits(**changes))

    async def opened(self, opening):
        sitting = await opening
        self.exits.push_async_callback(sitting.close)
        return sitting

    async def host(self, hosting=None, **options):
        options = {"name": "Ann", "port": 0, "bind": LOOPBACK, "deck": "stark", **options}
        return await self.opened(start.host(hosting or self.hosting(), **options))

    async def join(self, port, **options):
        options = {"name": "Bob", "deck": "lannister", "limits": limits(), **options}
        return (await self.opened(start.join(f"{LOOPBACK}:{port}", **options))).client

    async def begin(self, *clients):
        for client in clients:
            client.ready()
        await eventually(lambda: all(client.view for client in clients))

    async def duel(self, hosting=None, **guest_options):
        """A hosted game that has just been dealt: the sitting, the host's client, the guest's."""
        sitting = await self.host(hosting)
        guest = await self.join(sitting.port, **guest_options)
        await self.begin(sitting.client, guest)
        return sitting, sitting.client, guest

    async def local(self, hosting=None, bot="random", seed=1, **options):
        decks = starter_decks()
        seats = [
            start.LocalSeat("Ann", decks["stark"]),
            start.LocalSeat("Bob", decks["lannister"], bot),
        ]
        hosting = hosting or self.hosting()
        return await self.opened(start.play_local(hosting, "classic", seats, seed, **options))

    async def wire(self, port):
        wire = Wire(await dial_tcp(LOOPBACK, port)())
        self.exits.callback(wire.pipe.close)
        return wire


class Tap:
    """A pipe that keeps what it carries."""

    def __init__(self, pipe, heard):
        self.write, self.backlog, self.close = pipe.write, pipe.backlog, pipe.close
        self.local = pipe.local
        self._pipe, self._heard = pipe, heard

    async def read(self):
        data = await self._pipe.read()
        self._heard += data
        return data


class Wire:
    """A peer that sends whatever it is told to."""

    def __init__(self, pipe):
        self.pipe = pipe
        self._frames = FrameReader(2**20)

    def send(self, *values):
        self.pipe.write(b"".join(v if isinstance(v, bytes) else frame(v) for v in values))

    async def next(self, kind=m.ToGuest):
        """The next message of that kind, or None if the connection ends first."""
        async with asyncio.timeout(PATIENCE):
            while True:
                for tree in self._frames:
                    if isinstance(received := message(tree, m.ToGuest), kind):
                        return received
                if not (data := await self.pipe.read()):
                    return None
                self._frames.feed(data)

    async def greet(self, name="Eve"):
        self.send(m.Hello(m.PROTOCOL, m.OLDEST_PROTOCOL, 0, name))
        return await self.next(m.Welcome)

    async def sit(self, watch=False):
        self.send(m.Sit((await self.greet()).table, watch))
        return await self.next(m.Room)
