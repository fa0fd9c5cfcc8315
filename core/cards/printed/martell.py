"""House Martell."""

from got_tui.core import stats
from got_tui.core.abilities.board import (
    attach,
    kneel,
    put_into_play,
    reveal_new_plot,
    satisfy_claim,
    stand,
)
from got_tui.core.abilities.choosing import FOUND, PICKED, choose, some
from got_tui.core.abilities.filters import (
    attacking,
    controlled_by,
    icon,
    of_house,
    participating,
    standing,
    trait,
    with_named_trait,
)
from got_tui.core.abilities.flow import by_each, then
from got_tui.core.abilities.grammar import BEARER, THIS, YOU
from got_tui.core.abilities.interrupts import Cancel, it_costs_influence
from got_tui.core.abilities.kinds import Action, Constant, Instead, Passive, Response
from got_tui.core.abilities.lasting import give, ongoing
from got_tui.core.abilities.measures import count, it_is, your_turn
from got_tui.core.abilities.modifiers import gains, gets, gets_strength, lacks
from got_tui.core.abilities.naming import name_one, traits_of
from got_tui.core.abilities.piles import draw, reveal
from got_tui.core.abilities.removal import discard, kill, put_into, return_to_hand
from got_tui.core.abilities.selectors import (
    DEFENDING_PLAYER,
    EACH_PLAYER,
    LOSER,
    OPPONENTS,
    characters,
    in_hand,
    top_of,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence, take_power
from got_tui.core.abilities.triggers import (
    enters_play,
    leaves_play,
    loses,
    played,
    would_be_discarded_unplayed,
    you_lose_dominance,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    HAND_SIZE,
    boon,
    chambers,
    for_a_type,
    influence_or,
    only_one_with,
    reducer,
    reveal_into_hand,
)
from got_tui.core.terms import (
    ANY_PHASE,
    CHALLENGES,
    DECK,
    HAND,
    ICONS,
    INTRIGUE,
    MARSHALLING,
    MARTELL,
    MILITARY,
    NOBLE,
    PLOT_PHASE,
    POWER,
    STEALTH,
)

martell = of_house(MARTELL)

# Myrcella Lannister
declare(
    "kotse_37",
    Action(
        ANY_PHASE,
        give(choose(characters(trait("Knight"))), gains(INTRIGUE, STEALTH)),
        cost=kneel(),
        condition=only_one_with("Queen"),
    ),
)
# The Red Viper
declare(
    "pots_1",
    Constant(
        gets(stats.ATTACKS_STANDING),
        condition=count(characters(controlled_by(DEFENDING_PLAYER))) > count(characters(yours)),
    ),
)
# Arianne Martell
declare("pots_2", Constant(gets(stats.CLAIM), YOU, condition=attacking(THIS)))
# Doran Martell
declare("pots_3", Constant(gets(stats.ATTACKER_PAYS_CLAIM), EACH_PLAYER))
# Darkstar
declare("pots_4", Instead(would_be_discarded_unplayed(), put_into_play(), zone=(HAND, DECK)))
# Areo Hotah
declare("pots_5", Response(loses(by=4), kill(choose(characters())), cost=kneel()))
# Sarella Sand
declare(
    "pots_6",
    Response(
        loses(attacking=True, with_=THIS), stand(choose(participating)), cost=kneel_influence(1)
    ),
)
# Ellaria Sand
declare("pots_7", Response(loses(), take_power(1, some(characters()), THIS)))
# Harmen Uller
declare("pots_8", Constant(gets(stats.ATTACKS_STANDING), condition=HAND_SIZE >= 7))
# Ser Arys Oakheart
declare("pots_9", Response(enters_play(), discard(choose(characters(trait("Ally", "Mercenary"))))))
# House Messenger
declare(
    "pots_10",
    Passive(
        played(),
        then(
            reveal(top_of(DECK, 2)),
            (put_into(HAND, some(FOUND)), put_into(DECK, FOUND & ~PICKED, bottom=True)),
        ),
    ),
)
# House Dayne Skirmisher
declare(
    "pots_14",
    Action(ANY_PHASE, then(draw(), by_each(OPPONENTS, discard(some(in_hand())))), cost=kill()),
)
# Orphan of the Greenblood
declare("pots_15", Action(ANY_PHASE, give(choose(characters()), lacks(*ICONS)), cost=discard()))
# The Viper's Bannermen
declare("pots_16", Response(enters_play() | leaves_play(), reveal_into_hand(2)))
# House Dayne Reserves
declare(
    "pots_17",
    Instead(would_be_discarded_unplayed(for_claim=True), put_into_play(), zone=HAND),
    Action(ANY_PHASE, return_to_hand(), cost=kneel_influence(1)),
)
# Taste for Blood
declare(
    "pots_18",
    Constant(gets_strength(1), BEARER),
    Response(loses(attacking=False), claim_power(1, BEARER)),
)
# Locked Away
declare(
    "pots_19",
    Action(
        ANY_PHASE,
        for_a_type(lambda kind: give(BEARER & icon(kind), lacks(kind))),
        cost=kneel_influence(1),
    ),
)
# He Calls It Thinking
declare(
    "pots_21",
    Cancel(
        kinds=("response",), condition=~it_costs_influence, then=attach(some(characters(martell)))
    ),
    *boon(2),
)
# The Prince's Wrath
declare(
    "pots_22",
    Action(CHALLENGES, give(choose(characters()), lacks(*ICONS)), cost=kneel_influence(1)),
)
# Someone Always Tells
declare(
    "pots_23",
    Response(you_lose_dominance, return_to_hand(characters(standing)), cost=kneel_influence(2)),
)
# Scheming on the Sand
declare(
    "pots_24",
    Action(PLOT_PHASE, reveal_new_plot(), cost=influence_or(5, NOBLE, 2)),
    Action(
        CHALLENGES, reveal_new_plot(), cost=influence_or(5, NOBLE, 2), condition=it_is("Summer")
    ),
)
# Red Vengeance
declare(
    "pots_25",
    Cancel(
        kinds=("claim",),
        condition=DEFENDING_PLAYER(YOU) & LOSER(YOU),
        cost=kneel_influence(2),
        then=satisfy_claim(choose(OPPONENTS)),
    ),
)
# Dornish Fiefdoms
declare("pots_26", reducer(martell))
# Lord Doran's Chambers
declare("pots_27", chambers())
# Palace Fountains
declare("pots_29", reducer(martell))
# Dorne
declare(
    "pots_31",
    Action(
        MARSHALLING,
        then(
            name_one("trait", traits_of(in_hand())),
            ongoing(gets(stats.COST, -1), yours & with_named_trait),
        ),
        cost=kneel(),
        condition=your_turn,
    ),
)
# The Old Palace
declare("pots_32", Constant(gets(stats.CANNOT_BYPASS), characters(~icon(INTRIGUE))))
# The Spear Tower
declare("pots_33", Constant(gets_strength(-1), characters(~icon(MILITARY))))
# Tower of the Sun
declare("pots_34", Constant(gets(stats.NO_RENOWN), characters(~icon(POWER))))
