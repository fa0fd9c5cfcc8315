"""How many printed cards the engine enforces in full."""

from msgspec import Struct

from got_tui.core.cards.collection import is_printed
from got_tui.core.cards.face import Pool


class Share(Struct):
    total: int = 0
    enforced: int = 0


class Coverage(Struct):
    total: int
    enforced: int
    sets: dict[str, Share]


def coverage(pool: Pool) -> Coverage:
    """A reprinted card counts in the set that printed it first."""
    sets: dict[str, Share] = {}
    for face in filter(is_printed, pool.values()):
        share = sets.setdefault(face.set, Share())
        share.total += 1
        share.enforced += not face.by_hand
    shares = sets.values()
    return Coverage(sum(s.total for s in shares), sum(s.enforced for s in shares), sets)
