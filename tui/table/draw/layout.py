"""Sharing the window out: cards shrink before anything has to scroll."""

from dataclasses import dataclass, field
from functools import cache
from itertools import product

from got_tui.core.decisions import Prompt
from got_tui.core.terms import Zone
from got_tui.tui.table.canvas import Rect
from got_tui.tui.table.draw.frames import inside
from got_tui.tui.table.draw.shelves import Shelf, Size, Stock, arrange, hand_stock, seat_stock
from got_tui.tui.table.draw.tray import Tray, lay_tray
from got_tui.tui.table.scene import Scene
from got_tui.tui.table.spans import wrap
from got_tui.tui.table.wording.voice import spans

LEAST_WIDTH, LEAST_HEIGHT = 80, 24
_SIDE_FROM, _FRAMES_FROM, _BOXES_FROM, _TALL_PANEL_FROM = 110, 32, 28, 38
_SEAT_EDGES = 2

_GRAND, _LARGE, _READABLE = Size(24, 9), Size(20, 7), Size(18, 6)
_MEDIUM, _NARROW, _SMALL = Size(17, 4), Size(14, 4), Size(14, 3)
_LINE, _SHORT, _TIGHT, _LEAST = Size(25, 1), Size(19, 1), Size(15, 1), Size(15, 1, folds=True)
# The sizes of the cards in play and of those in hand, from the handsomest down.
_BOXED = (
    *product((_GRAND, _LARGE, _READABLE, _MEDIUM), (_GRAND, _LARGE, _READABLE, _MEDIUM)),
    (_NARROW, _MEDIUM),
    (_NARROW, _NARROW),
    (_SMALL, _SMALL),
    (_SMALL, _LINE),
    (_LINE, _MEDIUM),
)
_WIDE = Size(36, 1)
_LINED = (
    (_WIDE, _WIDE),
    (_LINE, _WIDE),
    (_LINE, _LINE),
    (_SHORT, _LINE),
    (_SHORT, _SHORT),
    (_TIGHT, _SHORT),
    (_LEAST, _TIGHT),
)


@dataclass(slots=True)
class Layout:
    framed: bool
    tray: Tray
    seats: dict[int, tuple[Rect, Shelf]] = field(default_factory=dict)
    summaries: dict[int, Rect] = field(default_factory=dict)
    hand: tuple[Rect, Shelf] | None = None
    # "panel", "tray", "coach", "details", "log" and "peek", for those that there is room for
    areas: dict[str, Rect] = field(default_factory=dict)


def in_focus(scene: Scene) -> list[int]:
    """The opponents, from the one who matters most now."""
    view, picking, challenge = scene.view, scene.picking, scene.challenge
    wanted = [scene.opened]
    if picking:
        wanted += [o.card.seat for o in picking.decision.options if o.card and o.seat is None]
        wanted.append(picking.decision.target)
    if challenge:
        wanted += [challenge.attacker, challenge.defender]
    wanted.append(view.active)
    wanted += sorted(scene.opponents, key=lambda n: (view.seats[n].conceded, -view.seats[n].power))
    return [seat for seat in dict.fromkeys(wanted) if seat is not None and seat in scene.opponents]


def _open_rows(scene: Scene, width: int, height: int) -> list[list[int]]:
    """This goes by the window and not by the cards, so that seats do not open and shut."""
    opponents = scene.opponents
    rows = -(-len(opponents) // max(1, width // 50))
    if len(opponents) > 1 and height < 22 + 12 * rows:
        shown = in_focus(scene)[: 2 if width >= 100 and height >= 36 else 1]
        return [[seat for seat in opponents if seat in shown]]
    columns = -(-len(opponents) // rows)
    return [opponents[at : at + columns] for at in range(0, len(opponents), columns)]


def lay_out(scene: Scene, width: int, height: int) -> Layout:
    framed = height >= _FRAMES_FROM
    side = min(54, max(34, width * 26 // 100)) if width >= _SIDE_FROM else 0
    main = width - side
    edges = 2 if framed else 1
    room = inside(Rect(0, 0, main, 3), framed).width
    rows = [*_open_rows(scene, main, height), [scene.near]]
    stocks = {seat: seat_stock(scene, seat) for row in rows for seat in row}
    closed = [seat for seat in scene.opponents if seat not in stocks]
    sees_hand = scene.you is not None or scene.view.seats[scene.near].cards(Zone.HAND)
    hand = hand_stock(scene) if sees_hand else None

    every = [*stocks.values(), hand or Stock([], [])]
    on_table = {tile.card.handle for stock in every for tile, _ in (*stock.main, *stock.chips)}
    on_table |= {tile.card.handle for stock in every for _, worn in stock.main for tile in worn}
    tray = lay_tray(scene, on_table, room)
    fixed = {
        "panel": 0 if tray.plots else edges + (5 if height >= _TALL_PANEL_FROM else 3),
        "tray": tray.height and edges + min(tray.height, max(7, height // 5)),
        "peek": 0 if side else 2,
        "coach": 0,
    }
    if scene.advice and not side:
        fixed["coach"] = 1 + min(5, len(wrap(spans(scene.advice.text), main - 2)))

    def spare() -> int:
        edging = _SEAT_EDGES * len(rows) + edges * bool(hand)
        return height - 3 - len(closed) - sum(fixed.values()) - edging

    fullest = max(len(stock.main) for stock in stocks.values())

    @cache
    def on_shelves(size: Size) -> dict[int, Shelf]:
        return {
            seat: arrange(
                stocks[seat], size, room + main // len(row) - main, fullest, far=seat != scene.near
            )
            for row in rows
            for seat in row
        }

    @cache
    def in_the_hand(size: Size) -> Shelf | None:
        return arrange(hand, size, room, len(hand.main)) if hand else None

    for in_play, in_hand in (*(_BOXED if height >= _BOXES_FROM else ()), *_LINED):
        held = in_the_hand(in_hand)
        if held and in_hand.height > 1 and held.height > height // 4:
            continue
        if (
            in_play.height > max(in_hand.height, _MEDIUM.height)
            and held
            and held.height <= in_hand.height
        ):
            continue  # a hand is read more closely than the table, so it shrinks no sooner
        shelves = on_shelves(in_play)
        # An empty side keeps the room for one row, so that the first card moves nothing.
        needs = [max(in_play.height, *(shelves[seat].height for seat in row)) for row in rows]
        needs += [max(1, held.height)] if held else []
        if sum(needs) <= spare():
            break
        if in_play is _SHORT and in_hand is _SHORT and not _is_reading(scene):
            fixed["peek"] = min(1, fixed["peek"])
    if in_play.folds:
        on_table -= {t.card.handle for stock in every for _, worn in stock.main for t in worn}
        tray = lay_tray(scene, on_table, room)
        fixed["tray"] = tray.height and edges + min(tray.height, max(7, height // 5))
    _squeeze(needs, fixed, spare() - sum(needs), edges, keep_peek=_is_reading(scene))
    extra = spare() - sum(needs)
    if extra > 0 and not side:
        fixed["peek"] += 1
        extra -= 1
    for _ in range(extra):
        needs[min(range(len(rows)), key=needs.__getitem__)] += 1

    layout = Layout(framed, tray)
    y = 1
    for seat in closed:
        layout.summaries[seat] = Rect(0, y, main)
        y += 1
    for row, need in zip(rows, needs, strict=False):
        if row is rows[-1]:
            y = _stack(layout, fixed, ("panel", "tray"), y, main)
        for column, seat in enumerate(row):
            wide = main // len(row)
            stretch = main % len(row) if seat == row[-1] else 0
            layout.seats[seat] = (
                Rect(column * wide, y, wide + stretch, need + _SEAT_EDGES),
                shelves[seat],
            )
        y += need + _SEAT_EDGES
    if held:
        layout.hand = Rect(0, y, main, needs[-1] + edges), held
        y += needs[-1] + edges
    _stack(layout, fixed, ("peek", "coach"), y, main)
    if side:
        _side(layout, scene, Rect(main, 1, side, height - 3))
    return layout


def _is_reading(scene: Scene) -> bool:
    """Whether the choice at hand turns on card text."""
    return bool(scene.picking and scene.picking.decision.prompt in (Prompt.PLOT, Prompt.TITLE))


def _squeeze(
    needs: list[int], fixed: dict[str, int], spare: int, edges: int, keep_peek: bool
) -> None:
    """Take rows from whatever can best do without them, until all fits."""
    while spare < 0:
        tallest = max(range(len(needs)), key=needs.__getitem__)
        if fixed["peek"] and not keep_peek:
            fixed["peek"] -= 1
        elif fixed["tray"] > edges + 3 and not keep_peek:
            fixed["tray"] -= 1
        elif needs[tallest] > 1:
            needs[tallest] -= 1
        elif fixed["peek"]:
            fixed["peek"] -= 1
        elif fixed["tray"] > edges + 1:
            fixed["tray"] -= 1
        else:
            return
        spare += 1


def _stack(layout: Layout, fixed: dict[str, int], names: tuple[str, ...], y: int, wide: int) -> int:
    for name in names:
        if fixed[name]:
            layout.areas[name] = Rect(0, y, wide, fixed[name])
            y += fixed[name]
    return y


def _side(layout: Layout, scene: Scene, column: Rect) -> None:
    x, y, wide, tall = column
    if scene.advice:
        coach = min(tall - 8, 2 + len(wrap(spans(scene.advice.text), wide - 4)))
        tall -= coach
        layout.areas["coach"] = Rect(x, y + tall, wide, coach)
    details = min(20, max(10, tall * 9 // 20))
    if tall - details < 4:
        details = tall
    else:
        layout.areas["log"] = Rect(x, y, wide, tall - details)
    layout.areas["details"] = Rect(x, y + tall - details, wide, details)
