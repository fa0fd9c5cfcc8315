"""An answer to any decision at a glance. Playouts use it, and the levels build on it."""

from collections.abc import Callable

from got_tui.core.bots import defending, fighting, plots, spending, tricks
from got_tui.core.bots.appraisal import appraise
from got_tui.core.bots.forces import forces, part, still_to_attack
from got_tui.core.bots.picking import NO, YES, Picks, favourites, fill, passing
from got_tui.core.bots.worth import loss, power_to_go, profile, worth
from got_tui.core.model import effect_tags
from got_tui.core.model.decisions import Act, Prompt
from got_tui.core.rules.round import participation, titles
from got_tui.core.rules.round.declaring import BOUNDING
from got_tui.core.rules.round.resolution import reckon
from got_tui.core.rules.timing.offering import uses_tally
from got_tui.core.state.card import Card
from got_tui.core.state.records import Ask, Use
from got_tui.core.state.state import State
from got_tui.core.state.steps import simplest_picks
from got_tui.core.state.values import strength
from got_tui.core.terms import (
    CHALLENGES,
    CHARACTER,
    DEAD,
    DECK,
    HAND,
    INTRIGUE,
    LOCATION,
    MILITARY,
    PLAY,
    POWER,
)

MOST_USES = 6  # of one ability in a phase, so that a free one is no loop
_HURTS = frozenset(effect_tags.HURTS)
_FOR_A_CHALLENGE = frozenset(("strengthen", "weaken", "join", "withdraw", "hinder"))
# How near to being of use a move leaves a card. One that takes it further away hurts it.
_NEARNESS = {"to_dead": 0, "to_bottom": 1, "bottom": 1, "to_discard": 1, "to_aside": 2}
_NEARNESS |= {"to_hold": 2, "to_deck": 2, "to_hand": 3, "to_shadows": 4, "to_play": 5}

Rule = Callable[[State, int, Ask], Picks]


def choose(g: State, seat: int) -> Picks:
    ask = g.asks[seat]
    rule = _RULES.get(ask.decision.prompt)
    return rule(g, seat, ask) if rule else simplest_picks(ask.decision)


def abilities(g: State, ask: Ask) -> list[int]:
    """The options that are abilities, but for any that has been used enough."""
    return [
        at
        for at, option in enumerate(ask.decision.options)
        if option.act == Act.ABILITY and g.tallies.get(uses_tally(ask.values[at]), 0) < MOST_USES
    ]


def liking(g: State, seat: int, word: str, card: Card) -> float:
    """How much a seat wants this to befall a card or a player."""
    if word == "stand_or_kneel":
        word = "stand" if card in g.kneeling else "kneel"
    in_play = g.zone[card] == PLAY
    hurts = word in _HURTS or _NEARNESS.get(word, 9) < _NEARNESS.get(f"to_{g.zone[card]}", 0)
    if card in g.houses:
        size = 1 + 1 / (max(power_to_go(g, card.owner), 0) + 1)
    elif in_play and word in ("kill", "discard"):
        size = loss(g, card)
    else:
        size = worth(g, card)
    if word in _FOR_A_CHALLENGE and g.challenge and card in g.challenge.participants:
        size += 10 + strength(g, card) * (word in ("withdraw", "hinder"))
    elif word in ("kneel", "stand") and card in g.characters[g.controller[card]]:
        size = 0.3 * size + 0.2 * strength(g, card) * len(card.face.icons)
    return size if (g.controller[card] == seat) != hurts else -size


def _cards(g: State, seat: int, ask: Ask) -> Picks:
    word = ask.decision.word
    likings = [liking(g, seat, word, card) for card in ask.values]
    if word == "weaken" and g.frames and (it := appraise(g.frames[-1].ability)).burns:
        likings = [
            wish * (9 if strength(g, card) <= it.boost else 1)
            for card, wish in zip(ask.values, likings, strict=True)
        ]
    return favourites(ask.decision, likings)


def _has_a_mark(g: State, seat: int, use: Use) -> bool:
    ability = use.ability
    net = appraise(ability).net
    if net < 0 or (not net and ability.cost is not None and ability.cost.word != "kneel"):
        word = ability.effect.word
        if word == "discount":
            return spending.is_short(g, seat, use)
        return word == "save" and use.card in g.original.values()  # a duplicate has no other use
    return is_well_aimed(g, seat, use)


def is_well_aimed(g: State, seat: int, use: Use) -> bool:
    """False if it could only help an opponent's cards, or only harm the seat's own."""
    target = use.ability.target
    if target is None:
        return True
    word = target.word or use.ability.effect.word
    return any(liking(g, seat, word, card) > 0 for card in target.candidates(g, use))


def _act(g: State, seat: int, ask: Ask) -> Picks:
    offered = {ask.values[at]: at for at in abilities(g, ask)}
    for use in tricks.timely(g, seat, list(offered)) if offered else ():
        if _has_a_mark(g, seat, use):
            return (offered[use],)
    return passing(ask.decision)


def _marshal(g: State, seat: int, ask: Ask) -> Picks:
    picks = _act(g, seat, ask)
    if ask.values[picks[0]] is not None:
        return picks
    if basket := spending.to_marshal(g, seat, ask):
        return (basket[0],)
    for at in abilities(g, ask):
        use = ask.values[at]
        if appraise(use.ability).spends_gold and is_well_aimed(g, seat, use):
            return (at,)  # the gold would be left over
    return picks


def _respond(g: State, seat: int, ask: Ask) -> Picks:
    for at in abilities(g, ask):
        if _has_a_mark(g, seat, ask.values[at]):
            return (at,)
    return passing(ask.decision)


def _interrupt(g: State, seat: int, ask: Ask) -> Picks:
    """Save the best of what is ours, and cancel what is not."""
    wishes: dict[int, float] = {}
    for at in abilities(g, ask):
        use = ask.values[at]
        card = use.cause.card
        saves = card in g.frames[-1].in_danger and use.ability.effect.word != "cancel"
        if (use.cause.seat == seat) == saves and _has_a_mark(g, seat, use):
            spent = g.zone[use.card] == HAND or not appraise(use.ability).net
            wishes[at] = (worth(g, card) if saves else 1) - 0.1 * spent
    return (max(wishes, key=wishes.__getitem__),) if wishes else passing(ask.decision)


def picks_of(ask: Ask, cards: tuple[Card, ...]) -> Picks:
    """As many of these cards as the decision allows."""
    order = [ask.values.index(card) for card in cards if card in ask.values]
    picks = tuple(sorted(order))
    if not ask.decision.refusal(picks):
        return picks
    return fill(ask.decision, dict.fromkeys([*order, *range(len(ask.values))]), len(order))


def _challenge(g: State, seat: int, ask: Ask) -> Picks:
    best = fighting.attacks(g, seat, ask.values[:-1])[0]
    if best.value <= 0:
        return passing(ask.decision)
    return (ask.values.index((best.icon, best.defender)),)


def _attackers(g: State, seat: int, ask: Ask) -> Picks:
    if len(ask.values) == 1 and ask.decision.least:
        return (0,)
    return picks_of(ask, fighting.attacks(g, seat, [fighting.target_of(ask.decision)])[0].cards)


def _defenders(g: State, seat: int, ask: Ask) -> Picks:
    assert g.challenge is not None
    bounds = participation.bounds(g, g.challenge, seat) if BOUNDING & g.mods.keys() else None
    for party in [it.cards for it in defending.defences(g, seat, ask.values)]:
        if bounds and party and not ask.decision.about and bounds.lacking(party):
            continue
        picks = tuple(sorted([ask.values.index(card) for card in party]))
        if not ask.decision.refusal(picks):
            return picks
    return simplest_picks(ask.decision)


def _stealth(g: State, seat: int, ask: Ask) -> Picks:
    return favourites(ask.decision, [strength(g, card) + 0.1 for card in ask.values])


def _sacrifice(g: State, seat: int, ask: Ask) -> Picks:
    # One that is still standing has work to do this round.
    losses = [
        loss(g, card) + 0.12 * strength(g, card) * (card not in g.kneeling) for card in ask.values
    ]
    return favourites(ask.decision, [-9 - it for it in losses])


def _bearer(g: State, seat: int, ask: Ask) -> Picks:
    source = ask.decision.source
    card = next((it for it, ref in g.refs.items() if source and ref.handle == source.handle), None)
    if card is None or card.face.type in (CHARACTER, LOCATION):
        return simplest_picks(ask.decision)
    word = "hinder" if profile(card.script).hostile else "help"
    return favourites(ask.decision, [liking(g, seat, word, it) for it in ask.values])


def _plot(g: State, seat: int, ask: Ask) -> Picks:
    return favourites(ask.decision, plots.values(g, seat, ask.values))


def _first_player(g: State, seat: int, ask: Ask) -> Picks:
    """Going last is the safer, but for a race to the finish."""
    first = seat if power_to_go(g, seat) <= 4 else g.left_of(seat)
    return favourites(ask.decision, [house.owner == first for house in ask.values])


def _title(g: State, seat: int, ask: Ask) -> Picks:
    force, held = sum(forces(g, seat).values()), len(g.piles[HAND][seat])
    likings = {
        titles.COIN: 0.3 * held,
        titles.LAWS: 1.6 - 0.15 * held,
        titles.REGENT: 0.8 + 0.1 * part(force, POWER),
        titles.COMMANDER: 0.6 + 0.1 * part(force, MILITARY),
        titles.WHISPERS: 0.5 + 0.1 * part(force, INTRIGUE),
    }
    return favourites(ask.decision, [likings.get(title, 0.5) for title in ask.values])


def _guard(g: State, seat: int) -> int:
    assert g.challenge is not None
    return part(sum(forces(g, seat).values()), g.challenge.icon)


def _redirect(g: State, seat: int, ask: Ask) -> Picks:
    assert g.challenge is not None
    if ask.decision.options[0].act == Act.YES:
        return YES if g.challenge.defender == seat else NO
    return favourites(ask.decision, [-_guard(g, house.owner) for house in ask.values])


def _take_over(g: State, seat: int, ask: Ask) -> Picks:
    assert g.challenge is not None
    guard = _guard(g, seat)
    spare = seat not in still_to_attack(g) or guard > 2 * reckon(g, g.challenge).attack
    return YES if spare and guard > reckon(g, g.challenge).attack else NO


def _influence(g: State, seat: int, ask: Ask) -> Picks:
    need, options = ask.decision.need, ask.decision.options
    order = sorted(
        range(len(options)),
        key=lambda at: (ask.values[at].face.type == CHARACTER, abs(options[at].amount - need)),
    )
    return fill(ask.decision, order, 0)


def _power(g: State, seat: int, ask: Ask) -> Picks:
    """Power is safest on a location, and then on a House: a character may be killed."""
    kinds = [card.face.type for card in ask.values]
    return favourites(ask.decision, [(it == LOCATION) - (it == CHARACTER) for it in kinds])


def _destination(g: State, seat: int, ask: Ask) -> Picks:
    source = ask.decision.source
    side = 1 if source and source.seat == seat else -1
    likings = {HAND: 2, DECK: 1, DEAD: -1}
    return favourites(ask.decision, [side * likings.get(fate.zone, 0) for fate in ask.values])


def modes(g: State, ask: Ask) -> list[float]:
    """The largest number, or the word that most cards in play bear."""
    faces = [card.face for pile in g.piles[PLAY] for card in pile]
    return [
        option.amount
        + sum([option.word in (*it.traits, *it.crests, *it.houses, it.type) for it in faces])
        for option in ask.decision.options
    ]


def _mode(g: State, seat: int, ask: Ask) -> Picks:
    return favourites(ask.decision, modes(g, ask))


def _shadows(g: State, seat: int, ask: Ask) -> Picks:
    return (0,) if g.phase == CHALLENGES else passing(ask.decision)


_RULES: dict[Prompt, Rule] = {
    Prompt.MULLIGAN: lambda g, seat, ask: YES if spending.is_weak_hand(g, seat) else NO,
    Prompt.SETUP: spending.lay,
    Prompt.PLOT: _plot,
    Prompt.FIRST_PLAYER: _first_player,
    Prompt.TITLE: _title,
    Prompt.SHADOWS: _shadows,
    Prompt.MARSHAL: _marshal,
    Prompt.BEARER: _bearer,
    Prompt.ACTION: _act,
    Prompt.RESPONSE: _respond,
    Prompt.SAVE_OR_CANCEL: _interrupt,
    Prompt.CHALLENGE: _challenge,
    Prompt.ATTACKERS: _attackers,
    Prompt.STEALTH: _stealth,
    Prompt.DEFENDERS: _defenders,
    Prompt.CLAIM: _sacrifice,
    Prompt.DEADLY: _sacrifice,
    Prompt.REDIRECT: _redirect,
    Prompt.TAKE_OVER: _take_over,
    Prompt.POWER: _power,
    Prompt.INFLUENCE: _influence,
    Prompt.ORDER: lambda g, seat, ask: (0,),
    Prompt.DESTINATION: _destination,
    Prompt.WINNER: lambda g, seat, ask: favourites(
        ask.decision, [it.owner == seat for it in ask.values]
    ),
    Prompt.CHOOSE: _cards,
    Prompt.MODE: _mode,
    Prompt.MAY: lambda g, seat, ask: YES,
    # A bot cannot read a card's text, so it takes a player's word for it.
    Prompt.CONSENT: lambda g, seat, ask: YES,
}
