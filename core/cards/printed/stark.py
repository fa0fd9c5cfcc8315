"""House Stark."""

from got_tui.core import stats
from got_tui.core.abilities.board import join_challenge, kneel, reveal_new_plot
from got_tui.core.abilities.choosing import CHOSEN, choose, some
from got_tui.core.abilities.filters import (
    controlled_by,
    cost_at_most,
    defending,
    keyword,
    of_house,
    participating,
    titled,
    trait,
)
from got_tui.core.abilities.flow import by_each, if_, may, one_of
from got_tui.core.abilities.grammar import BEARER, IT, THIS, YOU
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import (
    Action,
    Attaches,
    Constant,
    Passive,
    Response,
    times_per,
)
from got_tui.core.abilities.lasting import discount_next, give
from got_tui.core.abilities.measures import AMOUNT, count, during, exists, was_named
from got_tui.core.abilities.modifiers import gains, gets, gets_strength, immune_to, lacks
from got_tui.core.abilities.naming import name_one
from got_tui.core.abilities.piles import draw, search
from got_tui.core.abilities.removal import discard, kill, put_into, return_to_hand
from got_tui.core.abilities.selectors import (
    EACH_PLAYER,
    LOSER,
    OPPONENTS,
    THAT_PLAYER,
    attached_to,
    characters,
    in_pile,
    in_play,
    of_type,
    top_of,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence, pay_gold
from got_tui.core.abilities.triggers import (
    defends,
    enters_play,
    leaves_play,
    loses,
    played,
    strength_changes,
    wins,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    A_CHARACTER,
    KILL_OR_DISCARD,
    chambers,
    honor_guard,
    in_play_by_title,
    influence_or,
    only_one_with,
    reducer,
    sea,
)
from got_tui.core.terms import (
    ANY_PHASE,
    BARATHEON,
    CHALLENGE,
    CHALLENGES,
    CHARACTER,
    DEAD,
    DECK,
    DISCARD,
    DOMINANCE,
    HAND,
    LOCATION,
    MILITARY,
    NOBLE,
    PLAY,
    PLOT_PHASE,
    POWER,
    RENOWN,
    ROUND,
    STARK,
    STEALTH,
    Immunity,
)

stark = of_house(STARK)
direwolf = trait("Direwolf")

# Ice
declare(
    "core_1",
    Attaches(characters(stark)),
    Action(
        CHALLENGES,
        kill(choose(participating & ~BEARER)),
        cost=(kneel(), discard()),
        condition=participating(BEARER),
    ),
)
# Nymeria
declare(
    "core_2",
    Attaches(characters(stark)),
    Save(BEARER, cost=kneel()),
    Constant(gets_strength(1) + gains(STEALTH), BEARER, condition=titled("Arya Stark")(IT)),
)
# Summer
declare(
    "core_3",
    Attaches(characters(stark)),
    Constant(gets_strength(2) + gains(MILITARY), BEARER),
    Constant(gains(STEALTH), BEARER, condition=titled("Bran Stark")(IT)),
)
# Ser Rodrik Cassel
declare(
    "core_4",
    Constant(gets(stats.DEFENDS_STANDING)),
    Constant(gets_strength(2), condition=defending(THIS)),
)
# Eddard Stark
declare("core_5", Passive(enters_play(), claim_power(1, THIS)))
# Catelyn Stark
declare(
    "core_6",
    Response(defends(), give(choose(participating), gets(stats.DOES_NOT_COUNT), CHALLENGE)),
)
# Arya Stark
declare(
    "core_7",
    Action(
        ANY_PHASE,
        (
            choose(characters(), word="hinder"),
            *(
                if_(
                    keyword(it)(CHOSEN),
                    (give(CHOSEN, lacks(it)), if_(~keyword(it)(CHOSEN), give(THIS, gains(it)))),
                )
                for it in (STEALTH, RENOWN)
            ),
        ),
        cost=kneel_influence(1),
    ),
)
# Robb Stark
declare(
    "core_8", Response(wins(MILITARY, with_=THIS), kill(choose(characters(controlled_by(LOSER)))))
)
# Sansa Stark
declare(
    "core_9",
    Response(
        played(attached_to(THIS)), if_(THAT_PLAYER(YOU), draw(), by_each(THAT_PLAYER, may(draw())))
    ),
)
# Greatjon Umber
declare(
    "core_10",
    Action(
        CHALLENGES,
        one_of(attack=join_challenge(attacking=True), defend=join_challenge(attacking=False)),
        cost=kneel(),
        condition=during(MILITARY, POWER),
    ),
)
# Shaggydog
declare(
    "core_11",
    Constant(
        gets_strength(3) + immune_to(Immunity.EVENTS),
        condition=exists(characters(yours, stark, trait("Lord"))),
    ),
)
# Hodor
declare("core_12", Constant(gets(stats.CANNOT_ATTACK) + gets(stats.CANNOT_BE_BYPASSED)))
# Bran Stark
declare("core_13", Action(PLOT_PHASE, reveal_new_plot(), cost=kneel(), limit=times_per(3, ROUND)))
# Grey Wind
declare(
    "core_14", Constant(gets(stats.COST, -2), condition=in_play_by_title("Robb Stark"), zone=HAND)
)
# Lady
declare(
    "core_15",
    Constant(gets_strength(1) + gains(RENOWN), characters(titled("Sansa Stark"))),
    Constant(gets(stats.COST, -2), condition=in_play_by_title("Sansa Stark"), zone=HAND),
)
# Winterfell Honor Guard
declare("core_17", honor_guard())
# Kennel Master
declare(
    "core_20",
    Constant(gets_strength(count(in_play(direwolf)))),
    Save(
        THIS,
        against=KILL_OR_DISCARD,
        then=return_to_hand(),
        condition=count(in_play(yours, direwolf)) >= 3,
    ),
)
# House Tully Recruiter
declare("core_21", reducer(stark & A_CHARACTER))
# Trident Reinforcements
declare(
    "core_22",
    Action(
        DOMINANCE, return_to_hand(), condition=count(in_pile(DEAD, A_CHARACTER)) >= 3, zone=DEAD
    ),
)
# Winterfell Reserves
declare(
    "core_23",
    Response(defends(), put_into(DECK, some(top_of(DISCARD, of=EACH_PLAYER))), cost=pay_gold(1)),
)
# Winterfell Kennels
declare("core_24", Action(ANY_PHASE, search(direwolf), cost=(kneel(), pay_gold(1))))
# Winterfell Castle
declare("core_25", Constant(gets_strength(1), characters(yours, stark)))
# Northern Fiefdoms
declare("core_26", reducer(stark))
# Lord Eddard's Chambers
declare("core_28", chambers())
# Godswood
declare("core_32", reducer(stark & A_CHARACTER, 2))
# Narrow Sea
declare("core_33", sea(stark | of_house(BARATHEON)))
# Bran the Builder's Legacy
declare(
    "core_159",
    Action(DOMINANCE, search(of_type(LOCATION) & cost_at_most(2), to=PLAY), cost=pay_gold(3)),
)
# Guilty!
declare(
    "core_160", Action(DOMINANCE, kill(choose(characters(~stark))), cost=influence_or(3, NOBLE))
)
# Robb Stark
declare(
    "kotse_33",
    Action(
        ANY_PHASE,
        discount_next(stark & trait("Army"), None),
        cost=kneel(),
        condition=only_one_with("King"),
    ),
)
# The Hound
declare("pots_35", Passive(strength_changes(characters()) & (AMOUNT < 0), return_to_hand()))
# Brienne of Tarth
declare("pots_37", Constant(gets(stats.CANNOT_TRIGGER), OPPONENTS, condition=participating(THIS)))
# Theon Greyjoy
declare(
    "pots_38",
    Passive(
        loses(player=EACH_PLAYER, by=4),
        by_each(
            THAT_PLAYER,
            (
                name_one("type", (CHARACTER, LOCATION)),
                *(
                    if_(
                        was_named(kind), discard(choose(in_play(yours, of_type(kind))), saves=False)
                    )
                    for kind in (CHARACTER, LOCATION)
                ),
            ),
        ),
    ),
)
# Ser Jorah Mormont
declare("pots_39", Passive(leaves_play(), give(characters(yours), gets_strength(-1))))
