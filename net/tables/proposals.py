"""Requests that need the other players' consent: a take-back, or an absent player's forfeit."""

from collections.abc import Iterable

from msgspec.structs import replace

from got_tui.net.protocol.messages import Proposal
from got_tui.net.records.record import Forfeited, TakenBack

TAKE_BACK, FORFEIT = "take_back", "forfeit"


class Proposals:
    """At most one is open at a time."""

    def __init__(self) -> None:
        self.open: Proposal | None = None
        self._consents: set[int] = set()
        self._count = 0

    def make(
        self, what: str, by: int, seat: int, given: Iterable[int], asked: Iterable[int]
    ) -> None:
        self._count += 1
        self._consents = {by, *given}
        waiting = tuple(voter for voter in asked if voter not in self._consents)
        self.open = Proposal(self._count, what, by, seat, waiting)

    def agree(self, voter: int) -> None:
        assert self.open
        self._consents.add(voter)
        self.open = replace(self.open, waiting=tuple(s for s in self.open.waiting if s != voter))

    def carried(self) -> TakenBack | Forfeited | None:
        """The act that everyone has now agreed to, which closes the proposal."""
        proposal = self.open
        if not proposal or proposal.waiting:
            return None
        self.open = None
        kind = TakenBack if proposal.what == TAKE_BACK else Forfeited
        return kind(proposal.seat, tuple(sorted(self._consents)))
