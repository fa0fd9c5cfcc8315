"""A TCP proxy on loopback that can cut, delay, split and stall what passes through it."""

import asyncio
import random
from contextlib import suppress

from tests.net.playing import LOOPBACK


class Proxy:
    def __init__(self, target, seed=0, split=False, delay=0.0, cut_after=None):
        self.target = target
        self.split = split
        self.delay = delay
        self.cut_after = cut_after  # a range of byte counts, for each connection
        self.to_guest = bytearray()
        self.to_host = bytearray()
        self.cuts = 0
        self._rng = random.Random(seed)
        self._writers = set()
        self._stalled = set()
        self._tasks = set()

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_):
        self._server.close()
        self._stalled.clear()
        self.cut()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def cut(self):
        for writer in list(self._writers):
            writer.transport.abort()

    def stall(self):
        """Open connections go silent both ways, without closing, as when a cable is pulled."""
        self._stalled |= self._writers

    async def _accept(self, reader, writer):
        self._tasks.add(asyncio.current_task())
        try:
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self.target)
        except OSError:
            writer.close()
            return
        ends = {writer, far_writer}
        self._writers |= ends
        left = [self._rng.randint(*self.cut_after) if self.cut_after else float("inf")]
        await asyncio.gather(
            self._pump(reader, far_writer, self.to_host, left, ends),
            self._pump(far_reader, writer, self.to_guest, left, ends),
        )
        self._writers -= ends
        for end in ends:
            end.close()

    async def _pump(self, reader, writer, seen, left, ends):
        with suppress(OSError):
            while data := await reader.read(65536):
                while data and writer not in self._stalled and not writer.is_closing():
                    size = self._rng.choice((1, 3, 50, 700, 9000)) if self.split else len(data)
                    size = min(size, left[0]) if self.cut_after else size
                    piece, data = data[:size], data[size:]
                    await asyncio.sleep(self.delay * self._rng.random())
                    writer.write(piece)
                    seen += piece
                    left[0] -= len(piece)
                    if left[0] <= 0 and self.cut_after:
                        self.cuts += 1
                        for end in ends:
                            end.close()
        if writer not in self._stalled:
            writer.close()
