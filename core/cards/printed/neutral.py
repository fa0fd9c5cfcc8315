"""Characters, locations and attachments of no House."""

from got_tui.core import stats
from got_tui.core.abilities.board import attach, kneel, stand
from got_tui.core.abilities.borrowing import return_plots, switch_plots
from got_tui.core.abilities.choosing import CHOSEN, FOUND, choose, some
from got_tui.core.abilities.filters import (
    crest,
    icon,
    neutral,
    participating,
    standing,
    strength_at_most,
    titled,
    trait,
    where,
)
from got_tui.core.abilities.flow import by_each, if_, may, one_of, then
from got_tui.core.abilities.grammar import BEARER, IT, THIS, YOU, Effect
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import (
    Ability,
    Action,
    Attaches,
    Constant,
    Passive,
    Response,
    once_per,
)
from got_tui.core.abilities.lasting import give, later
from got_tui.core.abilities.measures import (
    count,
    during,
    exists,
    gold_on,
    power_on,
    total_power,
)
from got_tui.core.abilities.modifiers import gains, gains_trait, gets, gets_strength, immune_to
from got_tui.core.abilities.piles import draw, look_at, shuffle_deck
from got_tui.core.abilities.removal import discard, put_into, return_to_hand
from got_tui.core.abilities.selectors import (
    EACH_PLAYER,
    OPPONENTS,
    characters,
    controller_of,
    in_pile,
    revealed_plot,
    top_of,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence
from got_tui.core.abilities.triggers import (
    enters_play,
    killed,
    phase_begins,
    played,
    round_ends,
    wins,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    A_CHARACTER,
    KILL_OR_DISCARD,
    for_a_type,
    reducer,
    sea,
)
from got_tui.core.terms import (
    ANY_PHASE,
    CHALLENGES,
    DEAD,
    DEADLY,
    DECK,
    DISCARD,
    DOMINANCE,
    HAND,
    HOLY,
    INTRIGUE,
    LEARNED,
    MILITARY,
    NOBLE,
    PHASE,
    PLOT_PHASE,
    POWER,
    ROUND,
    SHADOWS,
    STEALTH,
    WAR,
    Immunity,
    Zone,
)

nights_watch = characters(trait("Night's Watch"))


def _shuffle_back(zone: Zone) -> Effect:
    return by_each(
        EACH_PLAYER, if_(exists(in_pile(zone)), (put_into(DECK, in_pile(zone)), shuffle_deck()))
    )


def _bow(cost: Effect) -> Ability:
    return Action(
        CHALLENGES, give(choose(participating), gets_strength(2)), cost=cost, limit=once_per(PHASE)
    )


# Benjen Stark
declare("core_135", Passive(killed(), _shuffle_back(DEAD)))
# Jon Snow
declare(
    "core_136",
    Constant(immune_to(Immunity.EVENTS), characters(titled("Ghost"))),
    Response(wins(with_=THIS | titled("Ghost")), claim_power(1, THIS)),
)
# Ghost
declare(
    "core_137",
    Constant(immune_to(Immunity.EVENTS), characters(titled("Jon Snow"))),
    Save(nights_watch, against=KILL_OR_DISCARD, cost=kneel()),
)
# Street of Steel
declare("core_139", reducer(A_CHARACTER & icon(MILITARY)))
# Lordship
declare(
    "core_140",
    Attaches(characters(), one_each=True),
    Constant(gains_trait("Lord") + gains(POWER), BEARER),
    Constant(gets_strength(4), BEARER, condition=during(DOMINANCE)),
)
# Littlefinger
declare("core_141", Constant(gets_strength(gold_on(YOU))))
# Varys
declare(
    "core_142",
    Action(
        PLOT_PHASE,
        (switch_plots(choose(OPPONENTS)), later(round_ends, return_plots, ROUND)),
        cost=kneel(),
        condition=count(OPPONENTS) > 1,
    ),
)
# Shadowblack Lane
declare("core_144", reducer(A_CHARACTER & icon(INTRIGUE)))
# Milk of the Poppy
declare("core_145", Constant(gets(stats.BLANK), BEARER))
# Ser Barristan Selmy
declare("core_146", Passive(enters_play(), _shuffle_back(DISCARD)))
# Knight of Flowers
declare(
    "core_147", Passive(phase_begins(DOMINANCE), claim_power(1, THIS), condition=standing(THIS))
)
# Street of Sisters
declare("core_149", reducer(A_CHARACTER & icon(POWER)))
# Bodyguard
declare(
    "core_150",
    Attaches(characters(trait("Lord", "Lady")), one_each=True),
    Save(BEARER, against=KILL_OR_DISCARD, cost=discard()),
)
# Maester Aemon
declare("core_151", Save(nights_watch, cost=kneel()))
# Magister Illyrio
declare(
    "core_152",
    Action(
        CHALLENGES,
        (choose(OPPONENTS), for_a_type(lambda kind: give(CHOSEN, gets(stats.toll(kind))))),
        cost=kneel(),
    ),
)
# Shae
declare(
    "core_178",
    Action(
        CHALLENGES,
        kneel(choose(characters(where(total_power(controller_of(IT)) > total_power())))),
        cost=kneel(),
    ),
)
# Seafarer's Bow
declare("kotse_40", _bow(kneel(BEARER & yours)), _bow(kneel()))
# Shivering Sea
declare("kotse_42", sea(neutral, 1))
# Silent Sisters
declare("kotse_44", Constant(gets_strength(count(in_pile(DEAD, A_CHARACTER)))))
# Randyll Tarly
declare("kotse_45", Constant(gets_strength(1), characters(yours, crest(WAR))))
# Jack of all Trades
declare(
    "kotse_46",
    Action(
        ANY_PHASE,
        one_of(**{kind: give(THIS, gains(kind)) for kind in (WAR, NOBLE, LEARNED, HOLY)}),
        cost=kneel_influence(1),
    ),
)
# Godswood Attendant
declare(
    "kotse_47",
    Response(
        wins(with_=THIS),
        (choose(EACH_PLAYER), then(look_at(top_of(of=CHOSEN)), may(discard(FOUND)))),
    ),
)
# Formal Petition
declare("pots_44", Attaches(YOU, one_each=True), Constant(gets(stats.POWER_NEEDED, -2), YOU))
# Court Advisor
declare("pots_45", Passive(played(), draw()), Constant(gains(INTRIGUE), BEARER))
# The Art of Diplomacy
declare(
    "pots_46",
    Constant(gains(POWER), BEARER),
    Constant(
        gets_strength(4),
        BEARER,
        condition=exists(revealed_plot(trait("Power Struggle"), of=EACH_PLAYER)),
    ),
)
# Rusted Sword
declare(
    "pots_47",
    Constant(gets_strength(2) + gains(MILITARY), BEARER),
    Action(ANY_PHASE, attach(some(characters(yours))), cost=kneel_influence(1), zone=HAND),
)
# Denys Mallister
declare(
    "pots_48",
    Action(ANY_PHASE, give(choose(nights_watch), gets_strength(1)), cost=kneel_influence(1)),
)
# Mag the Mighty
declare(
    "pots_49",
    Action(
        CHALLENGES,
        give(choose(characters(trait("Wildling"))), gets_strength(1)),
        cost=kneel_influence(1),
    ),
)
# Kingsguard Squire
declare("pots_50", Action(ANY_PHASE, stand(choose(characters(trait("Kingsguard")))), cost=kneel()))
# Former Champion
declare(
    "pots_52",
    Constant(gets_strength(power_on(THIS) * -2)),
    Constant(gains(POWER, DEADLY), condition=strength_at_most(3)(THIS)),
    Constant(gains(INTRIGUE, STEALTH), condition=strength_at_most(1)(THIS)),
)
# A Pinch of Powder
declare(
    "pots_53",
    Response(
        wins(INTRIGUE, POWER, by=3),
        then(return_to_hand(BEARER), may(put_into(SHADOWS, saves=False), cost=kneel_influence(3))),
        limited=True,
    ),
)
