"""One physical card."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from got_tui.core.abilities.script import Script
    from got_tui.core.cards.face import CardFace


class Card:
    """Never changes, so copies of a game share it. All that does change is in `State`."""

    __slots__ = ("face", "owner", "script")

    def __init__(self, script: Script, owner: int) -> None:
        self.face: CardFace = script.face
        self.script = script
        self.owner = owner

    def __repr__(self) -> str:
        return f"<{self.face.id} of seat {self.owner}>"
