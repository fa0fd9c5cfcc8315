"""A position as a round or its challenges begin, in the numbers that a chance is learned from.

None names a card. A card that the next plots may sweep away counts only as far as it may stay.
"""

from functools import lru_cache
from math import exp, sqrt

from got_tui.core.bots.forces import forces, part
from got_tui.core.bots.plots import culls, doomed, sweeps
from got_tui.core.bots.spending import best_basket
from got_tui.core.bots.worth import A_GOLD, power_to_go, profile, worth
from got_tui.core.rules.round.declaring import as_if_declared, challenges_left
from got_tui.core.state.card import Card
from got_tui.core.state.interfaces import Scripted
from got_tui.core.state.records import Challenge
from got_tui.core.state.state import State
from got_tui.core.state.values import bonus, claim, has_icon, has_keyword, plot_of, strength
from got_tui.core.stats import CHALLENGE_STRENGTH, STRENGTH, challenges
from got_tui.core.terms import (
    CHALLENGES,
    CHARACTER,
    DEAD,
    DEADLY,
    DUPLICATES,
    EVENT,
    HAND,
    ICONS,
    MILITARY,
    PLAY,
    PLOT_DECK,
    POWER,
    POWER_TO_WIN,
    RENOWN,
    SHADOWS,
    STEALTH,
    USED,
)

Features = dict[str, float]

_BY_ICON = {icon: f"{icon} STR" for icon in ICONS}
_KEYWORDS = (STEALTH, RENOWN, DEADLY)
_THIS_ROUND = (
    *[f"{icon} {it}" for icon in ICONS for it in ("claim", "challenges")],
    *[f"standing {name}" for name in _BY_ICON.values()],
    *("plot's text", "gold", "goes first"),
)
_LEAN_PLOT, _RICH_PLOT = 3, 7  # in gold


def table(g: State) -> dict[int, Features]:
    """For each seat, what does not depend on the cards in its hand."""
    risks = doomed(g)
    stays = {card: 1 - risks.get(card, 0.0) for cards in g.characters for card in cards}
    found = {
        seat: _power(g, seat, stays)
        | _characters(g, seat, stays)
        | _holdings(g, seat, risks)
        | _plots(g, seat)
        | _in_battle(g, seat)
        | _this_round(g, seat)
        for seat in g.rings[0]
    }
    for seat, ours in found.items():
        ours |= _race(ours, [found[other] for other in g.opponents(seat)] or [ours])
    return found


def _power(g: State, seat: int, stays: dict[Card, float]) -> Features:
    lost = sum([(1 - stays[card]) * g.power.get(card, 0) for card in g.characters[seat]])
    power = POWER_TO_WIN - power_to_go(g, seat) - lost
    return {
        "power": power,
        **{f"power past {it}": max(power - it, 0) for it in (5, 10, 12)},
        "power on cards": power - g.power.get(g.houses[seat], 0),
    }


def _characters(g: State, seat: int, stays: dict[Card, float]) -> Features:
    cards = g.characters[seat]
    count = sum([stays[card] for card in cards])
    sizes = {card: stays[card] * strength(g, card) for card in cards}
    worths = sorted([stays[card] * worth(g, card) for card in cards], reverse=True)
    found = {
        "characters": count,
        **{f"characters up to {it}": min(count, it) for it in (2, 4)},
        "strength": sum(sizes.values()),
        "cost": sum([stays[card] * card.face.cost for card in cards]),
        "unique": sum([stays[card] for card in cards if card.face.unique]),
        "abilities": sum([stays[card] * profile(card.script).abilities for card in cards]),
        "keywords": sum([stays[card] * len(card.face.keywords) for card in cards]),
        "best 3": sum(worths[:3]),
        "all but the least": sum(worths[:-1]),
        "none kneeling": -sum([card in g.kneeling for card in cards]),
    }
    for icon, name in _BY_ICON.items():
        able = [card for card in cards if has_icon(g, card, icon)]
        found[name] = total = sum([sizes[card] for card in able])
        found[f"root of {name}"] = sqrt(total)
        found[f"{icon} icons"] = sum([stays[card] for card in able])
    for keyword in _KEYWORDS:
        found[keyword] = sum([stays[card] for card in cards if has_keyword(g, card, keyword)])
    return found


def _in_battle(g: State, seat: int) -> Features:
    """The STR that is had only while taking part."""
    cards, rival, before = g.characters[seat], g.left_of(seat), g.challenge
    found = dict.fromkeys(("more to attack", "more to defend"), 0.0)
    if cards and (STRENGTH in g.mods or CHALLENGE_STRENGTH in g.mods):
        usual = sum([strength(g, card) for card in cards])
        attack = Challenge(MILITARY, seat, rival, rival, cards)
        defence = Challenge(MILITARY, rival, seat, seat, (), cards)
        for name, g.challenge in zip(found, (attack, defence), strict=True):
            more = sum([strength(g, card) for card in cards]) - usual
            found[name] = more + bonus(g, CHALLENGE_STRENGTH, g.houses[seat])
        g.challenge = before
    return found


def _this_round(g: State, seat: int) -> Features:
    """All are 0 until the challenges begin."""
    found = dict.fromkeys(_THIS_ROUND, 0.0)
    if g.phase != CHALLENGES:
        return found
    house, rival, plot = g.houses[seat], g.left_of(seat), plot_of(g, seat)
    force, order = sum(forces(g, seat).values()), g.rings[g.first]
    for icon in challenges_left(g, seat):
        if part(force, icon):
            with as_if_declared(g, Challenge(icon, seat, rival, rival, ())):
                found[f"{icon} claim"] = min(claim(g, seat), 3)
            found[f"{icon} challenges"] = min(1 + bonus(g, challenges(icon), house), 3)
    return found | {
        **{f"standing {name}": sqrt(part(force, icon)) for icon, name in _BY_ICON.items()},
        "plot's text": profile(plot.script).abilities if plot else 0.0,
        "gold": min(g.gold.get(house, 0), 4),
        "goes first": 1 - order.index(seat) / max(len(order) - 1, 1),
    }


def _holdings(g: State, seat: int, risks: dict[Card, float]) -> Features:
    piles = g.piles
    stays = {
        card: 1 - risks.get(g.bearer.get(card, card), 0.0)
        for card in piles[PLAY][seat]
        if card not in g.characters[seat]
    }
    worths = {card: by * (worth(g, card) - A_GOLD * card.face.gold) for card, by in stays.items()}
    income, held = _income(g, seat), len(piles[HAND][seat])
    return {
        "attachments": sum([it for card, it in worths.items() if card in g.bearer]),
        "locations": sum([it for card, it in worths.items() if card not in g.bearer]),
        "their cost": sum(
            [stays[card] * (card.face.cost - card.face.gold) for card in stays if worths[card] > 0]
        ),
        "income": income,
        "income up to 2": min(income, 2),
        "income up to 4": min(income, 4),
        "initiative": sum([card.face.initiative for card in piles[PLAY][seat]]),
        "duplicates": len(piles[DUPLICATES][seat]),
        "no unique dead": -sum([card.face.unique for card in piles[DEAD][seat]]),
        "in shadows": len(piles[SHADOWS][seat]),
        "hand": min(held, 10),
        "hand up to 2": min(held, 2),
        "hand up to 4": min(held, 4),
    }


def _income(g: State, seat: int) -> int:
    return sum([it.face.gold + profile(it.script).discount for it in g.piles[PLAY][seat]])


def _next_plots(g: State, seat: int) -> tuple[Card, ...]:
    return g.piles[PLOT_DECK][seat] or g.piles[USED][seat]


def _best_gold(g: State, seat: int) -> int:
    return min(max([it.face.gold for it in _next_plots(g, seat)], default=_LEAN_PLOT), _RICH_PLOT)


def _plots(g: State, seat: int) -> Features:
    """More of these may be worse: a seat must play every plot before it has the others again."""
    cards = _next_plots(g, seat)
    faces, count = [card.face for card in cards], max(len(cards), 1)
    texts = [profile(card.script).abilities for card in cards]
    return {
        "plots": len(cards),
        "plots' gold": sum([it.gold for it in faces]) / count,
        "plots' best gold": _best_gold(g, seat),
        "plots' claim": sum([it.claim for it in faces]) / count,
        "plots' best claim": min(max([it.claim for it in faces], default=1), 2),
        "plots' initiative": sum([it.initiative for it in faces]) / count,
        "plots' texts": sum(texts) / count,
        "plots' best text": max(texts, default=0.0),
        "plots that sweep": any(sweeps(card.script) for card in cards),
        "plots that cull": any(culls(card.script) for card in cards),
    }


def _race(ours: Features, rivals: list[Features]) -> Features:
    """How much of each kind of challenge a seat may win, and how soon that would end the game."""
    shares = {}
    for name in (*_BY_ICON.values(), "strength"):
        own = (ours[name] + 1) ** 2
        shares[name] = sum([own / (own + (it[name] + 1) ** 2) for it in rivals]) / len(rivals)
    pace = sum([shares[name] for name in _BY_ICON.values()]) * (1 + 0.3 * ours[RENOWN])
    pace += shares["strength"] + shares[_BY_ICON[POWER]]
    to_go = POWER_TO_WIN - ours["power"]
    return {
        **{f"share of {name}": 4 * share for name, share in shares.items()},
        "pace": pace,
        **{f"could win in {it}": 4 / (1 + exp(min(to_go / it - pace, 30) / 1.2)) for it in (1, 2)},
    }


@lru_cache(maxsize=1024)
def _promise(event: Scripted) -> float:
    """One that claims power counts only as a card, or holding it would seem as good as using it."""
    claims = any(it.effect.word == "gain_power" for it in event.abilities)
    return 0.0 if claims else profile(event).abilities


def hand(g: State, seat: int) -> Features:
    """What only the seat knows."""
    barred = {it.face.title for it in g.piles[DEAD][seat] if it.face.unique}
    held = [it for it in g.piles[HAND][seat] if it.face.title not in barred]
    out = {it.face.title for it in g.piles[PLAY][seat] if it.face.unique}
    events = [_promise(it.script) for it in held if it.face.type == EVENT]
    wares = [
        (it, it.face.cost, profile(it.script).printed + 0.8 * (it.face.type == CHARACTER))
        for it in held
        if it.face.type != EVENT and it.face.title not in out
    ]
    recruits = sorted([gain for it, _, gain in wares if it.face.type == CHARACTER])
    income = max(_income(g, seat), 0)
    value, basket = best_basket(wares, _best_gold(g, seat) + income)
    return {
        "cards held": min(len(held), 10),
        "characters held": min(len(recruits), 4),
        "best 2 held": sum(recruits[-2:]),
        "events held": sum(events),
        "cost held": min(sum([cost for _, cost, _ in wares]), 20),
        "rich basket": value,
        "lean basket": best_basket(wares, _LEAN_PLOT + income)[0],
        "recruits": sum([it.face.type == CHARACTER for it in basket]),
        **{
            f"recruits' {name}": sum([it.face.strength for it in basket if icon in it.face.icons])
            for icon, name in _BY_ICON.items()
        },
    }


def setting(g: State) -> Features:
    return {
        "other rivals": len(g.rings[0]) - 2,
        "printed cards": g.rules.printed_cards,
        "round": min(g.round, 8),
        "challenges": g.phase == CHALLENGES,
    }
