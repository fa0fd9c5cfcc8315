"""What an ability is worth, in power, read from its declaration and never from its card's name."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from got_tui.core import stats
from got_tui.core.abilities.choosing import Choice
from got_tui.core.abilities.grammar import THIS, Cards, Effect
from got_tui.core.abilities.kinds import Ability
from got_tui.core.abilities.term import Term
from got_tui.core.model import effect_tags
from got_tui.core.state import occurrences
from got_tui.core.stats import deeds

_SIZES: dict[str, float] = {
    "kill": 1.6,
    "discard": 1.2,
    "take_control": 2.2,
    "put_into_play": 1.2,
    "save": 1.2,
    "gain_power": 1.0,
    "lose_power": 1.2,
    "cancel": 0.7,
    "search": 0.7,
    "draw": 0.55,
    "kneel": 0.55,
    "withdraw": 0.6,
    "stand": 0.45,
    "join": 0.45,
    "discount": 0.3,
    "gain_gold": 0.3,
    "lose_gold": 0.3,
    "pay": 0.25,
    "influence": 0.1,
    "look": 0.05,
    "reveal": 0.0,
    "shuffle": 0.0,
    "": 0.0,
    **dict.fromkeys(effect_tags.MOVES, 0.9),
}
_BY_AMOUNT = frozenset(
    ("gain_power", "lose_power", "draw", "discount", "gain_gold", "lose_gold", "pay", "influence")
)
_STATS: dict[str, float] = {stats.STRENGTH: 0.18, stats.CLAIM: 0.8, stats.DRAW: 1.2}
_STATS |= {stats.CHALLENGE_STRENGTH: 0.35, stats.DOMINANCE: 0.15, deeds.COUNT_STRENGTH: 0.7}
# How often an ability that waits for this is used while its card lasts.
_USES: dict[str, float] = {
    occurrences.WON_CHALLENGE: 1.1,
    occurrences.IN_DANGER: 1.3,
    occurrences.ATTACKED: 1.3,
    occurrences.PHASE_BEGINS: 1.5,
}
_ARRIVALS = frozenset((occurrences.PLAYED, occurrences.ENTERED_PLAY, occurrences.OUT_OF_SHADOWS))
_OURS = frozenset(("yours", "THIS", "YOU"))
_SELDOM_THERE = frozenset(("trait", "printed_trait", "attachments"))  # as an opponent's cards
_THEIRS = frozenset(("opposing", "OPPONENTS", "LOSER"))
_IN_PLAY = frozenset(("characters", "locations", "attachments", "participating"))
_PILES = frozenset(("in_hand", "in_pile", "FOUND"))
_REMOVALS = frozenset(("kill", "discard", *effect_tags.MOVES))


class Appraisal(Struct, frozen=True, gc=False):
    net: float  # of one use, less its cost
    lasting: float = 0.0  # of having it in play
    arrival: float = 0.0  # as its card enters play
    displaces: bool = False  # as its card enters play, one of its player's own must leave
    fragile: bool = False  # it takes its own card out of play whenever something is so
    boost: int = 0  # the STR that it gives or takes
    everyone: bool = False  # the boost is for a whole side
    burns: bool = False  # it kills what it weakens to 0
    removes: bool = False  # it takes a character's STR out of a challenge
    joins: bool = False
    kneels: tuple[Cards, ...] = ()  # its cost kneels one of each of these
    sweeps: tuple[Cards, ...] = ()  # it takes all of these out of play
    power: int = 0  # that it is sure to claim
    discount: int = 0  # off the next card marshalled
    strikes: tuple[Cards, ...] = ()  # as its card enters play, one of these must leave, whoever's
    removes_cards: bool = False  # from play, whether chosen or not
    spends_gold: bool = False  # it does some good, for gold and at most its own card's kneeling


@lru_cache(maxsize=8192)
def appraise(ability: object) -> Appraisal:
    if not isinstance(ability, Ability):
        return Appraisal(0.0)
    if not ability.index:
        return Appraisal(0.0, _constant(ability))
    leaves = list(_leaves(ability.effect))
    costs = list(_leaves(ability.cost)) if ability.cost else []
    net = _gain(ability.effect) - (_price(ability.cost) if ability.cost else 0.0)
    if ability.triggered and _gain(ability.effect) >= 0:
        net = max(net, 0.0)
    arrives = _ARRIVALS.issuperset(ability.keys) and not ability.trigger.call.args
    arrives &= "by" not in ability.trigger.call.kwargs
    given = dict(it for leaf in leaves for it in _modifiers(leaf))
    spent = any(map(_removes_this, costs))
    return Appraisal(
        net,
        0.0
        if arrives
        else max(min(net * _uses(ability, spent), 2.0), 0.0 if ability.triggered else -0.6),
        max(min(net, 2.0), 0.0) * 0.7 * arrives,
        arrives
        and net < 0
        and not ability.triggered
        and any(it.word in _REMOVALS and _gain(it) < 0 for it in leaves),
        occurrences.ANY_TIME in ability.keys and any(map(_removes_this, leaves)),
        abs(given.get(stats.STRENGTH, 0)),
        any(_is_mass(it) for it in leaves if _modifiers(it)),
        stats.KILLED_AT_ZERO in given,
        deeds.COUNT_STRENGTH in given or any(it.word == "withdraw" for it in leaves),
        any(it.word == "join" for it in leaves),
        tuple(cards for it in costs if it.word == "kneel" and (cards := _subjects(it)) is not None),
        tuple(
            cards
            for it in leaves
            if it.word in _REMOVALS and _is_mass(it) and (cards := _subjects(it)) is not None
        ),
        round(_size(ability.effect)) * (ability.effect.word == "gain_power" and not costs),
        -given.get(stats.COST, 0) * (ability.index == "actions"),
        tuple(
            cards
            for it in (leaves if arrives and net > 0 and not ability.triggered else ())
            if it.word in _REMOVALS and not _is_mass(it) and (cards := _subjects(it)) is not None
            if _names(cards) & _IN_PLAY
        ),
        any(it.word in _REMOVALS and _names(_subjects(it)) & _IN_PLAY for it in leaves),
        _gain(ability.effect) > 0
        and {it.word for it in costs if it.word != "kneel" or _subjects(it) is not THIS} == {"pay"},
    )


def _uses(ability: Ability, spent: bool) -> float:
    if spent:
        return 0.6
    usual = 1.6 if ability.index == "actions" else max(_USES.get(it, 0.7) for it in ability.keys)
    return usual * (1 if ability.condition is None else 0.65)


def _parts(effect: Effect) -> list[Effect]:
    parts = dict.fromkeys(effect.parts())
    return [it for it in parts if isinstance(it, Effect) and not isinstance(it, Choice)]


def _leaves(effect: Effect) -> Iterator[Effect]:
    if not effect.compound:
        yield effect
        return
    for part in _parts(effect):
        yield from _leaves(part)


def _names(term: object) -> set[str]:
    """The words that it is written with, but for those that it negates."""
    if isinstance(term, tuple):
        return {name for part in term for name in _names(part)}
    if not isinstance(term, Term) or term.call.name in ("~", "where"):
        return set()
    return {term.call.name} | _names((*term.call.args, *term.call.kwargs.values()))


def _subjects(effect: Effect) -> Cards | None:
    choice = getattr(effect, "choice", None)
    cards = choice.cards if isinstance(choice, Choice) else getattr(effect, "cards", None)
    return cards if isinstance(cards, Cards) else None


def _removes_this(effect: Effect) -> bool:
    return effect.word in _REMOVALS and _subjects(effect) is THIS


def _is_mass(effect: Effect) -> bool:
    unchosen = getattr(effect, "choice", None) is None
    return unchosen and not _IN_PLAY.isdisjoint(_names(_subjects(effect)))


def _number(amount: object) -> int:
    if isinstance(amount, int):
        return max(min(amount, 4), -4)
    factors = amount.call.args if isinstance(amount, Term) and amount.call.name == "*" else ()
    return -2 if any(isinstance(it, int) and it < 0 for it in factors) else 2


def _modifiers(effect: Effect) -> list[tuple[str, int]]:
    given = getattr(getattr(effect, "ability", None), "modifiers", ())
    return [(stat, _number(amount)) for stat, amount in given]


def _size(effect: Effect) -> float:
    word, names = effect.word, _names(effect)
    if word != "discount" and (given := _modifiers(effect)):
        return sum([_STATS.get(stat, 0.3) * abs(amount) for stat, amount in given])
    if word in _REMOVALS and any("top" in name for name in names):
        return 0.15
    if word in _REMOVALS and (names & _PILES or any("random" in name for name in names)):
        return 0.55
    amount: int = abs(_number(getattr(effect, "amount", 1))) if word in _BY_AMOUNT else 1
    return _SIZES.get(word, 0.4) * amount


def _gain(effect: Effect) -> float:
    """To its player."""
    if isinstance(effect, Choice):
        return 0.0
    if effect.compound:
        gains = [_gain(part) for part in _parts(effect)] or [0.0]
        if hasattr(effect, "players"):  # others do it, so "yours" is theirs
            return 0.0 if "EACH_PLAYER" in _names(effect.players) else abs(sum(gains))
        if hasattr(effect, "branches"):
            return 0.6 * max(gains)
        return max(gains) if hasattr(effect, "words") else sum(gains)
    word, size, names = effect.word, _size(effect), _names(_subjects(effect))
    choice = getattr(effect, "choice", None)
    if isinstance(choice, Choice) and choice.by is not None:
        return 0.0 if "EACH_PLAYER" in _names(choice.by) else 0.7 * size
    hurts = word in effect_tags.HURTS or (word in effect_tags.MOVES and bool(names & _IN_PLAY))
    if word in effect_tags.MOVES and _subjects(effect) is THIS:
        return 0.0  # a retreat or a recovery: only a trial can tell
    if effect.call.name == "discard_hand":
        return -size
    if _is_mass(effect):
        size *= 1.8
    elif word in _REMOVALS and names & _SELDOM_THERE and not names & _OURS:
        size *= 0.6
    if names & _THEIRS:
        return -size if word in effect_tags.HELPS else size
    if names & _OURS:
        return -size if hurts and not _names(effect) & _THEIRS else size
    return 0.0 if _is_mass(effect) or "EACH_PLAYER" in names else size


def _price(cost: Effect) -> float:
    if cost.compound:
        prices = [_price(part) for part in _parts(cost)] or [0.0]
        return min(prices) if hasattr(cost, "words") else sum(prices)
    if _subjects(cost) is THIS:
        return 0.1 if cost.word == "kneel" else 0.4
    return 0.0 if isinstance(cost, Choice) else _size(cost) * (0.6 if cost.word == "kneel" else 1)


def _constant(ability: Ability) -> float:
    names, total = _names(ability.to), 0.0
    for stat, amount in ability.modifiers:
        if stat == stats.STRENGTH and ability.to is THIS and ability.condition is None:
            continue  # it shows in the card's STR
        if stat == stats.COST and ability.to is THIS:
            continue  # it shows in the card's price
        number = _number(amount)
        size = _STATS.get(stat, 0.35) * min(abs(number), 4 if stat in _STATS else 2)
        helps = effect_tags.word_for(stat, number) in effect_tags.HELPS
        if names & _THEIRS:
            total += -size if helps else size
        else:
            total += size if helps or not names & _OURS else -size
    reach = 2 if names & _IN_PLAY else 1
    return max(min(total * reach * (1 if ability.condition is None else 0.6), 2.0), -0.6)
