"""House Baratheon."""

from got_tui.core import stats
from got_tui.core.abilities.board import (
    attach,
    kneel,
    put_into_play,
    reveal_new_plot,
    stand,
)
from got_tui.core.abilities.borrowing import replay_event
from got_tui.core.abilities.choosing import CHOSEN, choose, some
from got_tui.core.abilities.filters import (
    attacking,
    controlled_by,
    icon,
    of_house,
    participating,
    standing,
    strength_changed_this_phase,
    trait,
    unique,
    with_named_title,
    with_power,
)
from got_tui.core.abilities.flow import if_, one_of
from got_tui.core.abilities.grammar import BEARER, IT, THIS, YOU
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import Action, Attaches, Constant, Passive, Response, once_per
from got_tui.core.abilities.lasting import give, meanwhile
from got_tui.core.abilities.measures import count, exists, plot_gold
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.naming import name_a_card
from got_tui.core.abilities.removal import discard, return_to_hand
from got_tui.core.abilities.selectors import (
    DEFENDING_PLAYER,
    OPPONENTS,
    attachments,
    characters,
    in_pile,
    locations,
    of_type,
    opposing,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence, pay_gold
from got_tui.core.abilities.triggers import killed, plot_revealed, wins
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    A_CHARACTER,
    chambers,
    honor_guard,
    influence_or,
    only_one_with,
    reducer,
)
from got_tui.core.terms import (
    ANY_PHASE,
    ATTACHMENT,
    BARATHEON,
    CHALLENGES,
    DISCARD,
    FACE_DOWN,
    HAND,
    ICONS,
    INTRIGUE,
    MARSHALLING,
    NOBLE,
    PHASE,
    PLOT_PHASE,
    POWER,
    STEALTH,
)

baratheon = of_house(BARATHEON)

# Shadow's Blessing
declare(
    "core_66",
    Constant(gets_strength(2), BEARER, condition=icon(POWER)(IT)),
    Constant(gets_strength(-2), BEARER, condition=~icon(POWER)(IT)),
)
# Motley
declare("core_67", Attaches(characters(opposing)), Constant(gets(stats.TOLL), BEARER))
# Lightbringer
declare("core_68", Attaches(characters(baratheon)), Save(BEARER, cost=kneel()))
# Stinking Drunk
declare("core_69", Constant(gets_strength(-4), BEARER, condition=participating(IT)))
# Selyse Baratheon
declare(
    "core_70",
    Action(CHALLENGES, give(choose(characters(unique)), gains(INTRIGUE)), cost=kneel_influence(1)),
)
# Robert Baratheon
declare("core_71", Constant(gets(stats.RENOWN_POWER)))
# Stannis Baratheon
declare(
    "core_72",
    Constant(
        tuple((stats.cannot_defend(kind), 1) for kind in ICONS),
        DEFENDING_PLAYER,
        condition=attacking(THIS) & ~exists(characters(controlled_by(IT), trait("Lord"))),
    ),
)
# Renly Baratheon
declare("core_73", Action(ANY_PHASE, stand(), cost=kneel_influence(1)))
# Melisandre
declare(
    "core_74",
    Constant(gets_strength(1), characters(trait("Asshai")), condition=standing(THIS)),
    Constant(gets(stats.POWER_DOES_NOT_COUNT), characters(opposing)),
)
# Ser Davos Seaworth
declare("core_75", Save(THIS, then=one_of(pay=pay_gold(1), to_hand=return_to_hand())))
# Maester Cressen
declare(
    "core_77", Action(MARSHALLING, discard(choose(attachments(trait("Condition")))), cost=kneel())
)
# Ser Axell Florent
declare("core_78", Response(wins(POWER, by=4), stand()))
# Edric Storm
declare(
    "core_79",
    Response(
        wins(POWER, by=4, attacking=True),
        give(YOU, gets(stats.challenges(POWER))),
        cost=discard(),
        limited=True,
    ),
)
# Devan Seaworth
declare("core_80", Constant(gains(STEALTH), condition=exists(characters(yours, with_power))))
# Knight of the Rainwood
declare("core_81", Constant(gets(stats.CANNOT_BE_DISCARDED)))
# Stannis's Northern Cavalry
declare(
    "core_82",
    Constant(
        gets(stats.CANNOT_BE_KILLED) + gets(stats.CANNOT_BE_DISCARDED),
        condition=strength_changed_this_phase(THIS),
    ),
)
# Highgarden Honor Guard
declare("core_83", honor_guard())
# Old Red Priest
declare("core_84", Passive(killed(), kneel(choose(locations(yours)))))
# Army of the Faithful
declare(
    "core_85", Constant(gets(stats.COST, -count(characters(yours, trait("Asshai")))), zone=HAND)
)
# Renly's Courtier
declare(
    "core_86", Action(ANY_PHASE, give(choose(characters(~unique)), gets(stats.BLANK)), cost=kneel())
)
# House Tyrell Guard
declare("core_88", Response(killed(characters(yours, baratheon)), put_into_play(), zone=HAND))
# Dragonstone Port
declare(
    "core_91",
    Constant(gets(stats.ACTS_BEFORE_REVEAL), YOU),
    Action(
        PLOT_PHASE,
        (
            name_a_card("plot"),
            meanwhile(Passive(plot_revealed(OPPONENTS, with_named_title), claim_power())),
        ),
        condition=exists(in_pile(FACE_DOWN, of=OPPONENTS)),
        limit=once_per(PHASE),
    ),
)
# Stormlands Fiefdoms
declare("core_92", reducer(baratheon))
# King Robert's Chambers
declare("core_94", chambers())
# Great Hall
declare("core_98", reducer(baratheon & A_CHARACTER, 2))
# Prosperity and Plenty
declare(
    "core_169",
    Action(
        ANY_PHASE,
        (choose(in_pile(DISCARD, of_type(ATTACHMENT))), attach(some(characters(yours)), CHOSEN)),
        cost=pay_gold(1),
    ),
)
# Lords of the Narrow Sea
declare(
    "core_170",
    Action(
        ANY_PHASE,
        (reveal_new_plot(choose(OPPONENTS)), if_(plot_gold(CHOSEN) < plot_gold(), claim_power())),
        cost=influence_or(3, NOBLE),
    ),
)
# Robert Baratheon
declare(
    "kotse_35",
    Action(
        ANY_PHASE,
        replay_event(some(in_pile(DISCARD)), ANY_PHASE),
        cost=kneel(),
        condition=only_one_with("King"),
    ),
)
