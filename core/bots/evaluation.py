"""A seat's chance of winning, judged between rounds by fitted weights."""

from math import exp, sqrt
from operator import mul

from got_tui.core.bots.weights import WEIGHTS
from got_tui.core.bots.worth import A_GOLD, power_to_go, profile, worth
from got_tui.core.state.state import State
from got_tui.core.state.values import has_icon, has_keyword, strength
from got_tui.core.terms import (
    CHARACTER,
    DEAD,
    DEADLY,
    DUPLICATES,
    EVENT,
    HAND,
    ICONS,
    PLAY,
    PLOT_DECK,
    POWER_TO_WIN,
    RENOWN,
    SHADOWS,
    STEALTH,
)


def features(g: State, seat: int) -> dict[str, float]:
    """More of each is never worse, and the fit is held to that."""
    characters, piles = g.characters[seat], g.piles
    strengths = [strength(g, card) for card in characters]
    by_icon = [
        sum([it for card, it in zip(characters, strengths, strict=True) if has_icon(g, card, icon)])
        for icon in ICONS
    ]
    dead = {card.face.title for card in piles[DEAD][seat] if card.face.unique}
    held = [it for it in piles[HAND][seat] + piles[SHADOWS][seat] if it.face.title not in dead]
    recruits = [profile(card.script).printed for card in held if card.face.type == CHARACTER]
    events = sum([card.face.type == EVENT for card in held])
    plots = [card.face for card in piles[PLOT_DECK][seat]]
    others = [card for card in piles[PLAY][seat] if card not in characters]
    power = POWER_TO_WIN - power_to_go(g, seat)
    return {
        "power": power,
        "power past 5": max(power - 5, 0),
        "power past 10": max(power - 10, 0),
        "characters": len(characters),
        "characters up to 3": min(len(characters), 3),
        "strength": sum(strengths),
        "none kneeling": -sum([card in g.kneeling for card in characters]),
        **{f"root of {icon}": sqrt(total) for icon, total in zip(ICONS, by_icon, strict=True)},
        **{
            str(keyword): sum([has_keyword(g, card, keyword) for card in characters])
            for keyword in (STEALTH, RENOWN, DEADLY)
        },
        "characters' abilities": sum([profile(card.script).abilities for card in characters]),
        "other cards": sum([worth(g, card) - A_GOLD * card.face.gold for card in others]),
        "income": sum([card.face.gold for card in piles[PLAY][seat]]),
        "duplicates": len(piles[DUPLICATES][seat]),
        "characters held": sum(recruits),
        "best 2 held": sum(sorted(recruits)[-2:]),
        "events held": events,
        "others held": len(held) - len(recruits) - events,
        "plots' gold": sum([it.gold for it in plots]) / max(len(plots), 1),
        "plots' claim": max([it.claim for it in plots], default=1),
    }


def lateness(g: State) -> float:
    """From 0 at the start to 1 when somebody is about to win."""
    return min(max(1 - min([power_to_go(g, seat) for seat in g.rings[0]]) / POWER_TO_WIN, 0), 1)


def chance_to_win(g: State, seat: int, late: float) -> float:
    """`late` is from before the move: if that changed it, gaining power could seem a loss."""
    if g.outcome is not None:
        winner = g.outcome.winner
        return 1 / len(g.houses) if winner is None else float(winner == seat)
    weights = [early + late * (end - early) for early, end in WEIGHTS.values()]
    scores = {it: sum(map(mul, weights, features(g, it).values())) for it in g.rings[0]}
    best = max(scores.values())
    return exp(scores[seat] - best) / sum([exp(score - best) for score in scores.values()])
