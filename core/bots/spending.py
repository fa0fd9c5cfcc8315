"""Making the most of gold, in setup and in marshalling."""

from collections.abc import Hashable, Iterable

from got_tui.core.bots.appraisal import appraise
from got_tui.core.bots.picking import Picks, fill
from got_tui.core.bots.worth import A_CARD, patience, profile, worth
from got_tui.core.model.decisions import Act, Option
from got_tui.core.rules.entering import bearers_for
from got_tui.core.rules.gold import purse
from got_tui.core.rules.round.marshalling import price_out_of_shadows, way_to_marshal
from got_tui.core.rules.round.setup import setup_gold, way_to_lay
from got_tui.core.state.card import Card
from got_tui.core.state.occurrences import ANY_TIME, Occurrence
from got_tui.core.state.records import Ask, Use
from got_tui.core.state.state import State
from got_tui.core.stats import deeds
from got_tui.core.terms import ATTACHMENT, CHARACTER, HAND, LIMITED, LOCATION, SHADOWS, Phase

Ware = tuple[Card, int, float]  # with its price and its worth
Basket = tuple[float, tuple[Card, ...]]
_MUST = 99.0  # more than any basket is worth


def best_basket(wares: Iterable[Ware], gold: int) -> Basket:
    """A knapsack that holds one Limited card, and one copy of a unique card."""
    groups: dict[Hashable, list[Ware]] = {}
    for ware in wares:
        face = ware[0].face
        key = LIMITED if LIMITED in face.keywords else face.title if face.unique else ware[0]
        if ware[2] > 0:
            groups.setdefault(key, []).append(ware)
    baskets: dict[int, Basket] = {0: (0.0, ())}
    for group in groups.values():
        for spent, (value, cards) in list(baskets.items()):
            for card, price, gain in group:
                total = spent + price
                if total <= gold and (total not in baskets or baskets[total][0] < value + gain):
                    baskets[total] = (value + gain, (*cards, card))
    return max(baskets.values(), key=lambda basket: basket[0])


def _appeal(g: State, seat: int, card: Card, lateness: float) -> float:
    it, face = profile(card.script), card.face
    if face.type == ATTACHMENT:
        bearers = bearers_for(g, seat, card)
        return it.printed * any((g.controller[other] != seat) == it.hostile for other in bearers)
    if any(by.trigger.matches(g, Use(card, seat, by), Occurrence(ANY_TIME)) for by in it.fragile):
        return 0.0
    if it.displaces and g.phase != Phase.SETUP:
        # It only takes the place of the least of them, which may be itself.
        return it.printed - min([it.printed, *[worth(g, other) for other in g.characters[seat]]])
    value = it.printed - sum([_backfire(g, Use(card, seat, by)) for by in it.strikes])
    if face.type == CHARACTER:
        # Any body takes a military claim, and a short line is soon lost to it.
        return value + 0.8 + 0.4 / (1 + len(g.characters[seat]))
    return value + face.gold * lateness


def _backfire(g: State, use: Use) -> float:
    """What is lost if a card's arrival finds no victim but its player's own."""
    it = appraise(use.ability)
    victims = [card for cards in it.strikes for card in cards.select(g, use)]
    if any(g.controller[card] != use.you for card in victims):
        return 0.0
    return it.arrival + min([worth(g, card) for card in victims], default=0.0)


def wares(g: State, seat: int, offers: Iterable[tuple[Card, Option]]) -> list[Ware]:
    """Cards in Shadows are among them, so that gold is kept to bring them out."""
    lateness = 1.1 * patience(g) - 1.1
    found = [
        (card, price_out_of_shadows(g, seat, card), profile(card.script).printed)
        for card in g.piles[SHADOWS][seat]
    ]
    for card, option in offers:
        if option.act == Act.INTO_SHADOWS:
            found.append((card, option.amount, 0.6 * profile(card.script).printed))
        elif option.act != Act.DUPLICATE:
            found.append((card, option.amount, _appeal(g, seat, card, lateness)))
    return found


def buying_power(g: State, seat: int, gold: int) -> float:
    """How much better off a seat would be for marshalling with this gold."""
    ways = [(card, way_to_marshal(g, seat, card, gold)) for card in g.piles[HAND][seat]]
    offers = [(card, way) for card, way in ways if not isinstance(way, str)]
    net = [
        (card, price, gain - A_CARD - 0.03 * price) for card, price, gain in wares(g, seat, offers)
    ]
    return best_basket(net, gold)[0] + 0.03 * gold


def is_free(g: State, card: Card, option: Option) -> bool:
    """A location that costs nothing or pays for itself at once, and so is played first."""
    return (
        (option.act, card.face.type) == (Act.MARSHAL, LOCATION)
        and option.amount <= profile(card.script).discount
        and deeds.PLAY_A_SECOND_CARD not in g.mods
    )


def is_short(g: State, seat: int, discount: Use) -> bool:
    """Whether the seat's gold falls short of the characters that it holds by this discount."""
    hand, gold = g.piles[HAND][seat], purse(g, seat)
    amount = appraise(discount.ability).discount
    ways = [way_to_marshal(g, seat, it, gold + amount) for it in hand if it.face.type == CHARACTER]
    prices = [it.amount for it in ways if not isinstance(it, str)]
    return max(prices, default=0) >= amount and sum(prices) > gold


def to_marshal(g: State, seat: int, ask: Ask) -> list[int]:
    """The options that make the best basket, in the order to take them."""
    offers: dict[Card, int] = {}
    options = ask.decision.options
    for at, option in enumerate(options):
        if option.act == Act.DUPLICATE:
            return [at]
        if option.act in (Act.MARSHAL, Act.INTO_SHADOWS):
            offers[ask.values[at][0]] = at
    if not offers:
        return []
    free = {card for card, at in offers.items() if is_free(g, card, options[at])}
    on_sale = [
        (card, 0 if card in free else price, gain)
        for card, price, gain in wares(g, seat, [(it, options[at]) for it, at in offers.items()])
    ]
    basket = [card for card in best_basket(on_sale, purse(g, seat))[1] if card in offers]
    # The dearest goes next, for any discount; an attachment last, for the widest choice.
    basket.sort(key=lambda card: (card not in free, card.face.type == ATTACHMENT, -card.face.cost))
    return [offers[card] for card in basket]


def _for_setup(g: State, seat: int) -> list[Ware]:
    ways = [(card, way_to_lay(g, seat, card)) for card in g.piles[HAND][seat]]
    offers = [(card, way) for card, way in ways if not isinstance(way, str)]
    # Each card laid is replaced by a draw.
    return [(card, price, gain and gain + 0.3) for card, price, gain in wares(g, seat, offers)]


def opening(g: State, seat: int) -> Basket:
    return best_basket(_for_setup(g, seat), setup_gold(g, seat))


def openings(g: State, seat: int) -> list[Basket]:
    """The best with each card, and the best without it."""
    on_sale, gold = _for_setup(g, seat), setup_gold(g, seat)
    gains = {card: gain for card, _, gain in on_sale}
    found = [
        best_basket([(it, price, gain + by * (it is card)) for it, price, gain in on_sale], gold)[1]
        for card in gains
        for by in ((_MUST, -_MUST) if gains[card] > 0 else ())
    ]
    return [(sum([gains[card] for card in cards]), cards) for cards in found]


def laying(ask: Ask, cards: tuple[Card, ...]) -> Picks:
    order = [ask.values.index(card) for card in cards if card in ask.values]
    return fill(ask.decision, order, len(order))


def lay(g: State, seat: int, ask: Ask) -> Picks:
    return laying(ask, opening(g, seat)[1])


def is_weak_hand(g: State, seat: int) -> bool:
    value, cards = opening(g, seat)
    return value < 5.6 or not any(card.face.type == CHARACTER for card in cards)
