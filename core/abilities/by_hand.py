"""The moves with which a player carries out text that is not enforced."""

from got_tui.core.abilities.kinds import Ability

MOVES: tuple[Ability, ...] = ()
