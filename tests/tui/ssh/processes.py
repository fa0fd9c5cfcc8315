"""`got-tui serve` in a process of its own, on loopback."""

import asyncio
import itertools
import re
from contextlib import asynccontextmanager, suppress

from tests.net.ssh.clients import LOOPBACK, until
from tests.tui.cli.programs import GOT_TUI, environment

_runs = itertools.count()


class Served:
    def __init__(self, process, log_path):
        self.process = process
        self._log_path = log_path

    @property
    def log(self):
        return self._log_path.read_text(encoding="utf-8")

    async def kill(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()


@asynccontextmanager
async def served(home, *flags, like=None, program=GOT_TUI, **variables):
    """With `like`, it takes the ports of an earlier server."""
    ports = ["--ssh-port", like.port if like else 0, "--port", like.tcp_port if like else 0]
    log_path = home.with_name(f"{home.name}-{next(_runs)}.log")
    with log_path.open("w") as log:
        process = await asyncio.create_subprocess_exec(
            *program,
            *map(str, ["serve", "--bind", LOOPBACK, *ports, *flags]),
            stdin=asyncio.subprocess.DEVNULL,
            stdout=asyncio.subprocess.DEVNULL,
            stderr=log,
            env=environment(home) | variables,
        )
    server = Served(process, log_path)
    try:
        listening = re.compile(r"listening ssh=(\d+) tcp=(\d+)")
        found = await until(lambda: listening.search(server.log), lambda: server.log)
        server.port, server.tcp_port = map(int, found.groups())
        yield server
    finally:
        await server.kill()
