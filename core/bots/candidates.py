"""The moves worth a search, each with what the bot thinks of it before any playout."""

from got_tui.core.bots import defending, fighting, normal, rollout_policy, spending
from got_tui.core.bots.one_ply import CHOICES, reply, shortlist
from got_tui.core.bots.picking import NO, YES, Picks, passing
from got_tui.core.bots.playouts import Line
from got_tui.core.bots.plots import doomed
from got_tui.core.bots.scoring import ROUGH
from got_tui.core.model.decisions import Act, Option, Prompt
from got_tui.core.state.records import Ask
from got_tui.core.state.state import State
from got_tui.core.terms import PLAY

Priors = dict[Line, float]
"""In log-odds of winning. Only their differences mean anything."""

_HOPELESS = -0.5  # in power: an ability that seems to lose more is not searched
_SECOND_BEST = -0.2  # the prior of a move that no scorer has judged, and `normal` would not make
_SAME_CHALLENGE = 0.06  # for each better party, so that no type of challenge is crowded out
_MARSHALS = (Act.MARSHAL, Act.INTO_SHADOWS)
_LISTED = (Prompt.CLAIM, Prompt.DEADLY, Prompt.STEALTH, Prompt.FIRST_PLAYER, Prompt.TITLE)
_YES_OR_NO = (Prompt.MULLIGAN, Prompt.REDIRECT, Prompt.TAKE_OVER)


def candidates(g: State, seat: int, most: int) -> Priors:
    """The likeliest first."""
    found: Priors = {}
    for line, prior in sorted(_judged(g, seat, most), key=lambda it: -it[1]):
        if len(found) < most:
            found.setdefault(line, prior)
    return found


def _judged(g: State, seat: int, most: int) -> list[tuple[Line, float]]:
    ask = g.asks[seat]
    decision = ask.decision
    prompt = decision.prompt
    if prompt == Prompt.CHALLENGE:
        return _challenges(g, seat, ask, most)
    if prompt in normal.WINDOWS:
        return [((picks,), prior) for picks, prior in _in_a_window(g, seat, ask)]
    if prompt == Prompt.PLOT:
        return [(((at,),), value) for at, value in enumerate(normal.plot_values(g, seat))]
    if prompt == Prompt.ATTACKERS:
        attacks = fighting.attacks(g, seat, [fighting.target_of(decision)], widely=True)
        return [((rollout_policy.picks_of(ask, it.cards),), it.value) for it in attacks[:most]]
    if prompt == Prompt.DEFENDERS:
        defences = defending.defences(g, seat, ask.values, widely=True)
        return [((rollout_policy.picks_of(ask, it.cards),), it.value) for it in defences[:most]]
    if prompt == Prompt.SETUP:
        baskets = [spending.opening(g, seat), *spending.openings(g, seat)]
        return [((spending.laying(ask, cards),), ROUGH * value) for value, cards in baskets]
    others: list[Picks] = []
    if prompt in CHOICES or prompt in _LISTED:
        others = [it for it in shortlist(g, seat, 6) if it or prompt != Prompt.STEALTH]
        if prompt == Prompt.CHOOSE:
            # Among many playouts, one that harms its own side may come out best by a quirk.
            others = [it for it in others if not _is_perverse(g, seat, ask, it)]
    elif prompt in _YES_OR_NO:
        others = [YES, NO]
    doubt = 0.3 if prompt == Prompt.FIRST_PLAYER else 1.0
    return [
        ((normal.choose(g, seat),), 0.0),
        *[((it,), doubt * _SECOND_BEST - 0.03 * at) for at, it in enumerate(others)],
    ]


def _is_perverse(g: State, seat: int, ask: Ask, picks: Picks) -> bool:
    """It picks a card in play that the seat would spare, while it leaves one that it would not."""
    likings = {
        at: rollout_policy.liking(g, seat, ask.decision.word, card)
        for at, card in enumerate(ask.values)
        if g.zone[card] == PLAY
    }
    spared = any(it > 0 for at, it in likings.items() if at not in picks)
    return spared and any(likings.get(at, 0) < 0 for at in picks)


def _challenges(g: State, seat: int, ask: Ask, most: int) -> list[tuple[Line, float]]:
    stop = (passing(ask.decision),)
    forms: dict[int, Ask | None] = {}
    ranked: list[tuple[float, int, fighting.Attack]] = []
    for attack in fighting.attacks(g, seat, ask.values[:-1], widely=True)[: 4 * most]:
        at = ask.values.index((attack.icon, attack.defender))
        better = sum([it[1] == at for it in ranked])
        ranked.append((attack.value - _SAME_CHALLENGE * better, at, attack))
    lines: list[tuple[Line, float]] = [(stop, 0.0)]
    for prior, at, attack in sorted(ranked, key=lambda it: -it[0])[:most]:
        if at not in forms:
            trial = g.copy()
            reply(trial, seat, (at,))
            forms[at] = trial.asks.get(seat)
        if (form := forms[at]) and form.decision.prompt == Prompt.ATTACKERS:
            lines.append((((at,), rollout_policy.picks_of(form, attack.cards)), prior))
        else:  # the defenders come first
            lines.append((((at,),), prior))
    return lines


def _in_a_window(g: State, seat: int, ask: Ask) -> list[tuple[Picks, float]]:
    gains, decision = normal.gains(g, seat), ask.decision
    (usual,), options = normal.in_a_window(g, seat, gains), decision.options
    act, last = options[usual].act, len(options) - 1
    free = act == Act.MARSHAL and spending.is_free(g, ask.values[usual][0], options[usual])
    if free or act == Act.DUPLICATE:
        return [((usual,), 0.0)]
    # The chance to use a card in play is lost if it is not taken now. Of several responses it goes
    # first, or a search would pass them all to keep an event that a playout spends after it.
    likeliest = sorted(gains, key=lambda at: -gains[at])
    for at in likeliest if decision.prompt == Prompt.RESPONSE else [usual]:
        if options[at].act == Act.ABILITY and g.zone[ask.values[at].card] == PLAY:
            ability = ask.values[at].ability
            fleeting = decision.prompt != Prompt.ACTION and gains[at] > 0.2
            if ability.effect.word == "discount":  # unless it costs its card
                fleeting = at == usual and (ability.cost is None or ability.cost.word == "kneel")
            if fleeting:
                return [((at,), 0.0)]
    responds = act == Act.ABILITY and decision.prompt == Prompt.RESPONSE
    if responds and ask.values[usual].ability.effect.word == "gain_power":
        return [((usual,), 0.0)]  # it will be worth no more later
    top = max(gains.get(usual, 0.0), 0.0)
    priors = {at: ROUGH * (gain - top) - 0.03 for at, gain in gains.items() if gain > _HOPELESS}
    basket = spending.to_marshal(g, seat, ask)
    if usual in gains:
        priors |= dict.fromkeys(basket[:1], -ROUGH * top - 0.03)
    priors[last] = 2 * _SECOND_BEST if basket else -ROUGH * top - 0.03
    risks = [it for card, it in doomed(g).items() if g.controller[card] == seat] if basket else []
    if (risk := max(risks, default=0.0)) > 0.3:
        priors[last] = 0.4 * risk - 0.17  # what it plays now may not outlast the next plots
    # The order in which the basket is played hardly matters: only another basket is worth a search.
    planned = {_kind(options[at]) for at in basket}
    for at, option in enumerate(options):
        if option.act in _MARSHALS and _kind(option) not in planned:
            priors[at] = _SECOND_BEST
    distinct = {_kind(options[usual]): ((usual,), 0.0)}
    for at, prior in priors.items():
        distinct.setdefault(_kind(options[at]), ((at,), prior))
    return list(distinct.values())


def _kind(option: Option) -> object:
    """Copies of a card are one move."""
    return option.act, option.card and option.card.id, option.amount, option.word, option.on
