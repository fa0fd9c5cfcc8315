"""A seat's chance of winning, judged by a fitted net as a round or its challenges begin."""

from math import exp

from got_tui.core.bots import features
from got_tui.core.bots.scoring import scorer
from got_tui.core.state.state import State

TRIFLE = 0.004  # a gain in the chance that is not worth more playouts
INPUT_SCALE = 16
_CERTAIN = 30  # in log-odds


def chance_to_win(g: State, seat: int) -> float:
    """The net gives the seat's odds against each rival. It reads no hand but the seat's own."""
    if g.outcome is not None:
        winner = g.outcome.winner
        return 1 / len(g.houses) if winner is None else float(winner == seat)
    if not g.playing(seat):
        return 0.0
    table = features.table(g)
    net = scorer("chances", len(table) > 2)
    ours = _inputs(features.setting(g) | features.hand(g, seat) | table.pop(seat))
    shared = net.total(ours)
    leads = [net.score(shared + net.total(_inputs(it), len(ours))) for it in table.values()]
    return 1 / (1 + sum([exp(-max(lead, -_CERTAIN)) for lead in leads]))


def _inputs(found: features.Features) -> list[int]:
    return [round(INPUT_SCALE * it) for it in found.values()]
