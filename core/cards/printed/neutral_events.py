"""Events of no House, though some name one."""

from got_tui.core import stats
from got_tui.core.abilities.board import attach, kneel, stand, take_control
from got_tui.core.abilities.choosing import CHOSEN, FOUND, PICKED, choose, some
from got_tui.core.abilities.filters import (
    attacking,
    controlled_by,
    crest,
    gives_gold,
    gives_influence,
    icon,
    keyword,
    of_house,
    participating,
    strength_at_most,
    trait,
    unique,
    with_stat,
)
from got_tui.core.abilities.flow import by_each, then
from got_tui.core.abilities.grammar import SUBJECT, YOU
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import Action, Response, once_per
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.measures import ATTACK, DEFENCE, SPENDABLE_GOLD, during, strength_of
from got_tui.core.abilities.modifiers import gets
from got_tui.core.abilities.naming import X, name_a_number
from got_tui.core.abilities.piles import draw, look_at, search
from got_tui.core.abilities.removal import discard, divert, kill, put_into
from got_tui.core.abilities.selectors import (
    EACH_PLAYER,
    LOSER,
    OPPONENTS,
    WINNER,
    characters,
    in_hand,
    locations,
    opposing,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence, pay_gold
from got_tui.core.abilities.triggers import (
    challenge_resolves,
    killed,
    leaves_play,
    loses,
    wins,
    you_win_dominance,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    A_CHARACTER,
    boon,
    boost_and_draw,
    for_a_type,
    influence_or,
    kneel_yours,
)
from got_tui.core.terms import (
    ANY_PHASE,
    CHALLENGE,
    CHALLENGES,
    DECK,
    DOMINANCE,
    GREYJOY,
    HAND,
    HOLY,
    INTRIGUE,
    LANNISTER,
    LEARNED,
    LIMITED,
    MARSHALLING,
    MARTELL,
    MILITARY,
    NOBLE,
    PHASE,
    POWER,
    ROUND,
    STARK,
    WAR,
)

stark, lannister, greyjoy, martell = map(of_house, (STARK, LANNISTER, GREYJOY, MARTELL))

# Distraction
declare("core_155", Action(MARSHALLING, kneel(choose(characters(icon(MILITARY))))))
# Winter is Coming
declare(
    "core_156",
    Action(
        CHALLENGES, give(EACH_PLAYER & stark, gets(stats.CLAIM), CHALLENGE), limit=once_per(ROUND)
    ),
)
# Kings in the North
declare(
    "core_157",
    Response(you_win_dominance, claim_power(1, PICKED), cost=kneel_yours(stark, count=2)),
)
# Lethal Counterattack
declare(
    "core_158",
    Action(
        CHALLENGES,
        kill(attacking),
        cost=kneel_yours(stark, count=2),
        condition=during(MILITARY),
        limit=once_per(CHALLENGE),
    ),
)
# I Never Bet Against My Family
declare(
    "core_161",
    Action(
        CHALLENGES,
        give(some(OPPONENTS, word="hinder"), gets(stats.CLAIM, -X), CHALLENGE),
        cost=(name_a_number(1, SPENDABLE_GOLD), pay_gold(X), kneel_yours(lannister)),
    ),
)
# Insidious Ways
declare("core_163", Action(CHALLENGES, boost_and_draw(attacking & lannister, PHASE, 2)))
# A Lannister Pays His Debts
declare(
    "core_166",
    Response(
        loses(), kill(choose(participating & controlled_by(WINNER))), cost=kneel_yours(lannister)
    ),
)
# Muster
declare(
    "core_168",
    Action(MARSHALLING, search(A_CHARACTER & trait("Knight")), cost=kneel_yours(trait("Knight"))),
)
# Retreat
declare("core_171", Response(killed(characters(yours, unique)), divert(SUBJECT, HAND)))
# Support of the Kingdom
declare(
    "core_172",
    Response(
        wins(POWER),
        take_control(
            choose(locations(opposing, (gives_gold & ~with_stat(stats.BLANK)) | gives_influence))
        ),
    ),
)
# Dance With Dragons
declare("core_173", Action(ANY_PHASE, search(trait("Dragon")), cost=kneel_influence(1)))
# Seductive Promise
declare(
    "core_175",
    Response(
        wins(POWER, by=4),
        take_control(choose(characters(~unique, controlled_by(LOSER)))),
        limit=once_per(PHASE),
    ),
)
# Westeros Bleeds
declare("core_176", Action(DOMINANCE, discard(characters()), cost=kneel_influence(4)))
# Distinct Mastery
declare("core_177", Action(ANY_PHASE, stand(choose(characters(crest(HOLY, LEARNED, NOBLE, WAR))))))
# Risen from the Sea
declare("kotse_20", Save(characters(greyjoy), then=attach(SUBJECT)), *boon(1, "Condition"))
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
# Blood for Blood
declare(
    "pots_20",
    Response(
        killed(characters(yours, martell)),
        kill(choose(characters(strength_at_most(strength_of(SUBJECT))))),
        limit=once_per(PHASE),
    ),
)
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
# When I Woke...
declare(
    "pots_51",
    Response(
        challenge_resolves(MILITARY),
        by_each(LOSER, put_into(DECK, choose(participating))),
        cost=kneel_influence(1),
    ),
)
