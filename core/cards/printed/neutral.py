"""Cards of no House, and a few that are at home in several."""

from got_tui.core import stats
from got_tui.core.abilities.board import attach, kneel, stand
from got_tui.core.abilities.borrowing import return_plots, switch_plots
from got_tui.core.abilities.choosing import CHOSEN, FOUND, choose, some
from got_tui.core.abilities.filters import (
    attacking,
    controlled_by,
    crest,
    icon,
    keyword,
    neutral,
    participating,
    standing,
    strength_at_most,
    titled,
    trait,
)
from got_tui.core.abilities.flow import by_each, if_, may, one_of, then
from got_tui.core.abilities.grammar import BEARER, THIS, YOU, Effect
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
    AMOUNT,
    ATTACK,
    DEFENCE,
    count,
    during,
    exists,
    gold_on,
    power_on,
)
from got_tui.core.abilities.modifiers import gains, gains_trait, gets, gets_strength, immune_to
from got_tui.core.abilities.piles import draw, look_at, shuffle_deck
from got_tui.core.abilities.removal import discard, put_into, return_to_hand
from got_tui.core.abilities.selectors import (
    EACH_PLAYER,
    LOSER,
    OPPONENTS,
    characters,
    in_hand,
    in_pile,
    locations,
    opposing,
    revealed_plot,
    top_of,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence
from got_tui.core.abilities.triggers import (
    challenge_resolves,
    enters_play,
    killed,
    leaves_play,
    phase_begins,
    played,
    round_ends,
    strength_changes,
    wins,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    A_CHARACTER,
    KILL_OR_DISCARD,
    for_a_type,
    influence_or,
    only_one_with,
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
    LIMITED,
    MARSHALLING,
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
# Distraction
declare("core_155", Action(MARSHALLING, kneel(choose(characters(icon(MILITARY))))))
# Distinct Mastery
declare("core_177", Action(ANY_PHASE, stand(choose(characters(crest(HOLY, LEARNED, NOBLE, WAR))))))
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
# The Price of War
declare(
    "kotse_38",
    Response(
        wins(MILITARY, with_=attacking & yours & crest(WAR)),
        discard(choose(locations(controlled_by(LOSER), ~keyword(LIMITED)), 2, up_to=True)),
        limit=once_per(ROUND),
    ),
)
# Confession
declare(
    "kotse_39",
    Action(
        ANY_PHASE,
        (
            choose(OPPONENTS),
            then(look_at(in_hand(of=CHOSEN)), discard(some(FOUND & ~keyword(LIMITED)))),
        ),
        cost=influence_or(3, HOLY),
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
# The Hound
declare("pots_35", Passive(strength_changes(characters()) & (AMOUNT < 0), return_to_hand()))
# Parting Blow
declare(
    "pots_40",
    Response(leaves_play(characters(yours)), then(kneel(choose(characters(opposing))), draw())),
)
# Wars Are Won with Quills
declare(
    "pots_41",
    Response(
        wins(INTRIGUE, by=4),
        for_a_type(
            lambda kind: give(
                LOSER, gets(stats.cannot_challenge(kind)) + gets(stats.cannot_defend(kind))
            )
        ),
        limit=once_per(PHASE),
    ),
)
# Make an Example
declare(
    "pots_42",
    Response(
        (wins(attacking=True) & (ATTACK >= 8)) | (wins(attacking=False) & (DEFENCE >= 8)),
        claim_power(3),
        limit=once_per(PHASE),
    ),
)
# The Dragon's Tail
declare("pots_43", Action(MARSHALLING, (choose(OPPONENTS), draw(2, YOU | CHOSEN))))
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
# When I Woke...
declare(
    "pots_51",
    Response(
        challenge_resolves(MILITARY),
        by_each(LOSER, put_into(DECK, choose(participating))),
        cost=kneel_influence(1),
    ),
)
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
