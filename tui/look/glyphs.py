"""The game's symbols. Each is one cell wide and has no emoji form."""

from dataclasses import dataclass

from got_tui.core.terms import Icon


@dataclass(frozen=True)
class Glyphs:
    military: str = "†"
    intrigue: str = "◉"
    crown: str = "♛"  # the power icon
    power: str = "♛"  # power tokens
    no_icon: str = "·"
    gold: str = "●"
    initiative: str = "◆"
    influence: str = "◈"
    unique: str = "✦"
    pointer: str = "▸"
    check: str = "✓"
    cross: str = "✗"
    dot: str = "·"
    ellipsis: str = "…"
    bar_full: str = "█"
    bar_empty: str = "░"
    up: str = "↑"
    down: str = "↓"
    left: str = "←"
    right: str = "→"
    branch: str = "└"
    # Frames: top left, top right, bottom left, bottom right, across, down.
    box: str = "┌┐└┘─│"
    box_round: str = "╭╮╰╯─│"
    box_heavy: str = "┏┓┗┛━┃"
    box_double: str = "╔╗╚╝═║"
    box_dashed: str = "╭╮╰╯┄┆"

    def icon(self, icon: Icon) -> str:
        if icon == Icon.MILITARY:
            return self.military
        return self.intrigue if icon == Icon.INTRIGUE else self.crown


UNICODE = Glyphs()
ASCII = Glyphs(
    military="M",
    intrigue="I",
    crown="P",
    power="P",
    no_icon=".",
    gold="$",
    initiative="^",
    influence="&",
    unique="*",
    pointer=">",
    check="x",
    cross="!",
    dot="-",
    ellipsis="~",
    bar_full="#",
    bar_empty=".",
    up="^",
    down="v",
    left="<",
    right=">",
    branch="`",
    box="++++-|",
    box_round="++++-|",
    box_heavy="####=#",
    box_double="****=!",
    box_dashed="..''.:",
)
