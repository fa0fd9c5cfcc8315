"""House Greyjoy."""

from got_tui.core import stats
from got_tui.core.abilities.board import attach, kneel, stand
from got_tui.core.abilities.choosing import CHOSEN, PICKED, choose, some
from got_tui.core.abilities.filters import (
    attacking,
    cost_at_most,
    crest,
    defending,
    kneeling,
    of_house,
    participating,
    standing,
    titled,
    trait,
    unique,
)
from got_tui.core.abilities.flow import by_each, if_, may, then
from got_tui.core.abilities.grammar import BEARER, IT, SUBJECT, THIS, YOU, Effect, Effects
from got_tui.core.abilities.interrupts import Cancel, Save, cancel_it
from got_tui.core.abilities.kinds import (
    Action,
    Attaches,
    Constant,
    Instead,
    Passive,
    Response,
    once_per,
    times_per,
)
from got_tui.core.abilities.lasting import give, later
from got_tui.core.abilities.measures import count, during, exists, strength_of
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.piles import draw, search
from got_tui.core.abilities.removal import discard, put_into
from got_tui.core.abilities.selectors import (
    ATTACKING_PLAYER,
    EACH_PLAYER,
    OPPONENTS,
    THAT_PLAYER,
    attachments,
    characters,
    in_play,
    locations,
    of_type,
    opposing,
    top_of,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence, pay_gold
from got_tui.core.abilities.triggers import (
    KILLED,
    challenge_declared,
    phase_ends,
    played,
    plot_revealed,
    wins,
    wins_initiative,
    would_be,
    you_win_dominance,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    A_CHARACTER,
    KILL_OR_DISCARD,
    boost_and_draw,
    chambers,
    honor_guard,
    influence_or,
    kneel_yours,
    only_one_with,
    reducer,
    regardless,
)
from got_tui.core.terms import (
    ANY_PHASE,
    CHALLENGE,
    CHALLENGES,
    DECK,
    GREYJOY,
    HOLY,
    ICONS,
    INTRIGUE,
    LEARNED,
    LOCATION,
    MARSHALLING,
    PHASE,
    PLAY,
    ROUND,
    SHADOW,
    STEALTH,
    WAR,
    Crest,
    Icon,
)

greyjoy = of_house(GREYJOY)
warships = locations(yours, trait("Warship"))


def _strike_again(kind: Icon) -> Effects:
    # The first allowance lapses with the next challenge, and is renewed only if that one used it.
    again = gets(stats.challenges(kind))
    used = give(YOU, again), give(YOU, gets(stats.MUST_BE_UNOPPOSED), CHALLENGE)
    return give(YOU, again, once=True), later(
        challenge_declared(by=YOU), if_(during(kind), used, regardless)
    )


def _kneel_all(title: str, then_: Effects) -> Effect:
    return by_each(THAT_PLAYER, then(kneel(in_play(titled(title), standing)), then_))


# Balon Greyjoy
declare(
    "kotse_1",
    Constant(
        gets(stats.CANNOT_DEFEND),
        characters(),
        condition=attacking(THIS) & only_one_with("King") & (strength_of(IT) < strength_of(THIS)),
    ),
)
# Asha Greyjoy
declare("kotse_2", Constant(gets(stats.CANNOT_BE_SAVED)))
# Theon Greyjoy
declare(
    "kotse_3",
    Action(ANY_PHASE, kneel(choose(locations())), cost=pay_gold(1), limit=once_per(ROUND)),
)
# Euron Crow's Eye
declare("kotse_4", Constant(gains(STEALTH), characters(yours, greyjoy), condition=standing(THIS)))
# Victarion Greyjoy
declare(
    "kotse_5",
    Response(
        plot_revealed(), claim_power(1, THIS), condition=exists(warships), limit=once_per(PHASE)
    ),
)
# Aeron Damphair
declare(
    "kotse_6",
    Instead(
        would_be(KILLED),
        (
            search(A_CHARACTER & ~unique & crest(HOLY) & cost_at_most(3), to=PLAY),
            put_into(DECK, bottom=True, saves=False),
        ),
    ),
)
# Maester Wendamyr
declare(
    "kotse_7",
    Save(
        characters(greyjoy),
        against=KILL_OR_DISCARD,
        cost=kneel(),
        then=may(stand(SUBJECT), cost=influence_or(2, LEARNED)),
    ),
)
# Wex Pyke
declare(
    "kotse_8",
    Constant(gets(stats.CANNOT_DEFEND), characters(~crest(*Crest)), condition=attacking(THIS)),
)
# Stowaway
declare(
    "kotse_10",
    Action(
        CHALLENGES,
        give(choose(characters(trait("Ironborn"))), gains(INTRIGUE)),
        cost=(kneel(), discard(top_of())),
    ),
)
# Priest of the Drowned God
declare(
    "kotse_11",
    Action(
        CHALLENGES,
        give(some(characters(crest(HOLY))), gets_strength(1)),
        cost=discard(top_of()),
        limit=times_per(2, PHASE),
    ),
)
# Drumbeater
declare(
    "kotse_12",
    Action(
        CHALLENGES,
        give(YOU, gets(stats.UNOPPOSED_BY, 4), CHALLENGE),
        cost=kneel(),
        condition=ATTACKING_PLAYER(YOU),
    ),
)
# Drowned Disciple
declare(
    "kotse_13",
    Instead(
        would_be(KILLED),
        then(put_into(DECK, bottom=True, saves=False), discard(top_of(DECK, 3, of=OPPONENTS))),
    ),
)
# Dagmer Cleftjaw
declare("kotse_14", Constant(gets(stats.DOMINANCE, count(warships & standing) * 2), YOU))
# Ten Towers Honor Guard
declare("kotse_15", honor_guard())
# Scurvy Cutthroat
declare("kotse_16", Response(played(attachments(), by=OPPONENTS), discard(SUBJECT), cost=discard()))
# Assault of the Kraken
declare(
    "kotse_17",
    Response(wins(unopposed=True), tuple(if_(during(kind), _strike_again(kind)) for kind in ICONS)),
)
# Kingsmoot. One of those who kneel for it may be the one to stand.
declare(
    "kotse_18",
    Response(
        you_win_dominance,
        (
            choose(characters(greyjoy, trait("Lord", "Lady"), kneeling | PICKED), word="stand"),
            then(stand(CHOSEN), (claim_power(2, CHOSEN), draw(2))),
            regardless,
        ),
        cost=kneel_yours(trait("Ironborn"), count=2),
    ),
)
# Seasick
declare(
    "kotse_19",
    Cancel(effect=by_each(THAT_PLAYER, may(cost=kneel_influence(1), otherwise=cancel_it))),
)
# Support of Harlaw
declare(
    "kotse_21",
    Attaches(characters(greyjoy)),
    Constant(gains(STEALTH), BEARER),
    Response(wins(unopposed=True), stand(BEARER)),
)
# Veteran Marauder
declare(
    "kotse_22",
    Attaches(characters(), stays_on=characters() | locations()),
    Constant(gains(STEALTH), BEARER, condition=A_CHARACTER(IT)),
    Response(wins(unopposed=True, with_=BEARER), attach(some(locations(opposing), word="hinder"))),
    Constant(gets(stats.BLANK) + gets(stats.NO_TRAITS), BEARER, condition=of_type(LOCATION)(IT)),
)
# Iron Island Fiefdoms
declare("kotse_23", reducer(greyjoy))
# Aeron's Chambers
declare("kotse_24", chambers())
# Bloody Keep
declare("kotse_26", reducer(greyjoy & A_CHARACTER, 2))
# The Iron Mines
declare("kotse_27", Save(characters(), cost=(kneel(), discard())))
# Longship Iron Victory
declare(
    "kotse_28",
    Passive(
        phase_ends(MARSHALLING), kneel(warships), condition=~exists(characters(yours, greyjoy))
    ),
    Action(CHALLENGES, boost_and_draw(participating, CHALLENGE, 1), cost=kneel()),
)
# Scouting Vessel
declare(
    "kotse_29",
    Action(
        CHALLENGES, give(choose(defending), gets(stats.DOES_NOT_COUNT), CHALLENGE), cost=kneel()
    ),
)
# Bay of Ice
declare("kotse_30", Passive(wins_initiative(EACH_PLAYER), _kneel_all("Bay of Ice", draw())))
# Kingdom of Shadows
declare(
    "kotse_32",
    Passive(
        wins(INTRIGUE, player=EACH_PLAYER),
        _kneel_all("Kingdom of Shadows", stand(choose(in_play(crest(SHADOW))))),
    ),
)
# Assertion of Might
declare(
    "kotse_41",
    Response(
        wins(unopposed=True), claim_power(3), cost=influence_or(4, WAR), limit=once_per(PHASE)
    ),
)
