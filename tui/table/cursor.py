"""Moving the cursor among the things on a canvas."""

from got_tui.tui.table.canvas import Rect, Target

POINTABLE = ("card", "option", "seat", "pile", "more")


def step(spots: dict[Target, Rect], start: Target | None, direction: str) -> Target | None:
    """Left and right go in reading order, so they reach everything. Up and down go by eye."""
    order = sorted(
        (t for t in spots if t.kind in POINTABLE), key=lambda t: (spots[t].y, spots[t].x)
    )
    if start not in order:
        return order[-1] if order else None
    if direction in ("left", "right"):
        return order[(order.index(start) + (1 if direction == "right" else -1)) % len(order)]
    here = spots[start]

    def distance(target: Target) -> tuple[int, int]:
        there = spots[target]
        gap = there.y - here.bottom if direction == "down" else here.y - there.bottom
        aside = max(0, there.x - here.right + 1, here.x - there.right + 1)
        return (gap * 100 + aside if gap >= 0 else -1), abs(there.x - here.x)

    return min((t for t in order if distance(t)[0] >= 0), key=distance, default=start)
