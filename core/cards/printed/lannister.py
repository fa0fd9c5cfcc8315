"""House Lannister."""

from got_tui.core import stats
from got_tui.core.abilities.board import attach, kneel, stand
from got_tui.core.abilities.choosing import CHOSEN, FOUND, choose, some
from got_tui.core.abilities.filters import (
    cost_at_most,
    crest,
    leaving_play,
    of_house,
    strength_at_most,
    titled,
    trait,
    with_named_title,
    with_power,
)
from got_tui.core.abilities.flow import one_of, then
from got_tui.core.abilities.grammar import BEARER, IT, SUBJECT, THIS
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import (
    Action,
    Constant,
    Instead,
    Passive,
    Response,
    once_per,
    times_per,
)
from got_tui.core.abilities.lasting import give, meanwhile
from got_tui.core.abilities.measures import (
    AMOUNT,
    SPENDABLE_GOLD,
    cost_of,
    during,
    gold_on,
)
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.naming import name_a_card
from got_tui.core.abilities.piles import discard_at_random, draw, look_at, reveal_hand
from got_tui.core.abilities.removal import discard, kill, put_into, return_to_hand
from got_tui.core.abilities.selectors import (
    OPPONENTS,
    characters,
    locations,
    of_type,
    top_of,
)
from got_tui.core.abilities.tokens import claim_power, gain_gold, pay_gold
from got_tui.core.abilities.triggers import (
    KILLED,
    effect_reveals,
    killed,
    phase_begins,
    played,
    plot_revealed,
    stands,
    wins,
    would_be,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    A_CHARACTER,
    KILL_OR_DISCARD,
    boon,
    chambers,
    honor_guard,
    influence_or,
    only_one_with,
    reducer,
    reveal_into_hand,
    sea,
)
from got_tui.core.terms import (
    ANY_PHASE,
    CHALLENGE,
    CHALLENGES,
    DEADLY,
    DECK,
    DISCARD,
    DOMINANCE,
    EVENT,
    GREYJOY,
    INTRIGUE,
    LANNISTER,
    MARSHALLING,
    MILITARY,
    NOBLE,
    PHASE,
    ROUND,
    STANDING_PHASE,
    STEALTH,
)

lannister = of_house(LANNISTER)

# Gutter Rat's Cunning
declare("core_34", Constant(gets_strength(2) + gains(STEALTH), BEARER))
# Gilded Plate
declare("core_35", Save(BEARER, against=KILL_OR_DISCARD, cost=(pay_gold(1), discard())))
# Joffrey Baratheon
declare(
    "core_36",
    Response(
        killed(characters(trait("Lord", "Lady"))), claim_power(1, THIS), limit=times_per(3, ROUND)
    ),
)
# Ser Jaime Lannister
declare(
    "core_37",
    Constant(
        gets(stats.ATTACKS_STANDING) + gets(stats.DEFENDS_STANDING), condition=during(MILITARY)
    ),
)
# Tyrion Lannister
declare("core_38", Response(wins(INTRIGUE) | wins(with_=THIS), draw(), cost=pay_gold(1)))
# Cersei Lannister
declare(
    "core_39",
    Action(
        DOMINANCE,
        (give(choose(characters(), word="kneel"), gets(stats.STAYS_KNELT), ROUND), kneel(CHOSEN)),
        cost=(kneel(), pay_gold(2)),
    ),
)
# Tywin Lannister
declare(
    "core_40",
    Passive(phase_begins(MARSHALLING), gain_gold(2, THIS)),
    Constant(gets(stats.SPENDABLE_GOLD)),
)
# Ser Ilyn Payne
declare("core_41", Action(MARSHALLING, kill(choose(characters(strength_at_most(2)))), cost=kneel()))
# The Hound
declare(
    "core_42",
    Instead(would_be(KILLED), to=DISCARD),
    Passive(phase_begins(DOMINANCE), one_of(deck=discard(top_of()), discard=discard(saves=False))),
)
# Chella, Daughter of Cheyk
declare(
    "core_43",
    Response(
        wins(with_=trait("Clansman")),
        return_to_hand(CHOSEN),
        cost=(
            choose(locations(cost_at_most(SPENDABLE_GOLD), ~leaving_play)),
            pay_gold(cost_of(CHOSEN)),
        ),
    ),
)
# Bronn
declare(
    "core_44",
    Action(
        ANY_PHASE,
        meanwhile(Instead(would_be(KILLED, IT), stand()), on=choose(characters(), word="save")),
        cost=pay_gold(2),
    ),
)
# Grand Maester Pycelle
declare(
    "core_45",
    Response(
        effect_reveals(~titled("Grand Maester Pycelle"), by=OPPONENTS),
        reveal_into_hand(1),
        limit=times_per(3, PHASE),
    ),
)
# Raff the Sweetling
declare(
    "core_46",
    Action(
        ANY_PHASE,
        (
            choose(OPPONENTS),
            then(
                look_at(top_of(of=CHOSEN)),
                one_of(to_deck=put_into(DECK, FOUND), to_bottom=put_into(DECK, FOUND, bottom=True)),
            ),
        ),
        cost=pay_gold(1),
    ),
)
# Ser Jacelyn Bywater
declare("core_47", Response(killed(), discard_at_random(OPPONENTS)))
# Enemy Informer
declare("core_48", Response(played(), kneel(choose(characters()))))
# Qyburn's Informers
declare("core_49", Response(wins(INTRIGUE, with_=THIS), draw(2)))
# Cersei's Attendant
declare("core_50", Response(killed(THIS | titled("Cersei Lannister")), kneel(choose(characters()))))
# Lannisport Honor Guard
declare("core_54", honor_guard())
# Lannisport
declare(
    "core_55", Response(wins(INTRIGUE), claim_power(), cost=pay_gold(1), limit=once_per(CHALLENGE))
)
# Lannisport Brothel
declare(
    "core_56", Response(stands(characters()) & during(STANDING_PHASE), kneel(SUBJECT), cost=kneel())
)
# Golden Tooth Mines
declare("core_57", Passive(plot_revealed(), draw()))
# Western Fiefdoms
declare("core_58", reducer(lannister))
# Queen Cersei's Chambers
declare("core_60", chambers())
# Hall of Heroes
declare("core_64", reducer(lannister & A_CHARACTER, 2))
# Sunset Sea
declare("core_65", sea(lannister | of_house(GREYJOY)))
# The Lion's Will
declare("core_162", Action(ANY_PHASE, kneel(choose(characters())), cost=pay_gold(2)))
# Call Their Bluff
declare(
    "core_164",
    Action(
        DOMINANCE,
        (name_a_card(), reveal_hand(OPPONENTS), discard(FOUND & with_named_title)),
        cost=pay_gold(2),
    ),
)
# I'm You Writ Small
declare(
    "core_165",
    Action(
        CHALLENGES,
        then(give(choose(characters()), gains(DEADLY)), attach(some(characters(lannister)))),
    ),
    *boon(2),
)
# You've Killed the Wrong Dwarf!
declare(
    "core_167",
    Action(ANY_PHASE, then(kneel(choose(characters(~crest(NOBLE)))), claim_power(1, CHOSEN))),
)
# Joffrey Baratheon
declare(
    "kotse_34",
    Constant(gets_strength(gold_on(THIS)), condition=only_one_with("King")),
    Response(
        played(A_CHARACTER, by=OPPONENTS) & (AMOUNT > 0),
        gain_gold(AMOUNT, THIS),
        limit=once_per(ROUND),
    ),
)
# Joffrey Baratheon
declare(
    "pots_36",
    Response(
        played(of_type(EVENT) & trait("Small Council")),
        discard(choose(characters(with_power))),
        cost=influence_or(3, NOBLE),
    ),
)
