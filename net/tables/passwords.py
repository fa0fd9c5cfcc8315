"""A table's password. It never travels, and wrong guesses are slowed for each address."""

import time

from got_tui.net.errors import NetError
from got_tui.net.limits import Limits
from got_tui.net.links.addresses import origin
from got_tui.net.links.peer import Peer
from got_tui.net.protocol.greeting import Allowance
from got_tui.net.protocol.hashes import proves

_REMEMBERED = 1024


class Password:
    def __init__(self, key: bytes, limits: Limits) -> None:
        self.key = key
        self._limits = limits
        self._guesses: dict[str, Allowance] = {}

    def check(self, peer: Peer, proof: bytes) -> None:
        if not self.key:
            return
        if not proof:
            raise NetError("password_needed")
        source, now = origin(peer.address), time.monotonic()
        guesses = self._guesses.pop(source, None)
        guesses = guesses or Allowance(1 / self._limits.guess_interval, self._limits.guess_burst)
        self._guesses[source] = guesses
        if len(self._guesses) > _REMEMBERED:
            del self._guesses[next(iter(self._guesses))]
        # Not even the right password gets in now, or the refusal itself would answer a guess.
        if guesses.left(now) < 1:
            raise NetError("guess_later")
        if not proves(proof, self.key, peer.challenge):
            guesses.spend(now)
            raise NetError("wrong_password")
