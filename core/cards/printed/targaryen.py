"""House Targaryen."""

from got_tui.core import stats
from got_tui.core.abilities.board import attach, put_into_play
from got_tui.core.abilities.choosing import choose, some
from got_tui.core.abilities.filters import (
    attacking,
    cost_at_most,
    crest,
    icon,
    kneeling,
    of_house,
    other,
    participating,
    titled,
    trait,
    with_attachment,
)
from got_tui.core.abilities.flow import may, one_of, then
from got_tui.core.abilities.grammar import BEARER, IT, SUBJECT, THIS, YOU
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import Action, Constant, Passive, Response, once_per
from got_tui.core.abilities.lasting import give, later
from got_tui.core.abilities.measures import cost_of, count, exists, gold_on
from got_tui.core.abilities.modifiers import burns, gains, gains_trait, gets, gets_strength
from got_tui.core.abilities.piles import draw, search
from got_tui.core.abilities.removal import discard, kill, return_to_hand
from got_tui.core.abilities.selectors import (
    EACH_PLAYER,
    LOSER,
    OPPONENTS,
    attached_to,
    attachments,
    characters,
    in_pile,
    of_type,
    owner_of,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence, pay_gold, take_gold
from got_tui.core.abilities.triggers import (
    card_revealed,
    enters_pile,
    killed,
    phase_begins,
    phase_ends,
    played,
    wins,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import (
    A_CHARACTER,
    KILL_OR_DISCARD,
    chambers,
    honor_guard,
    only_one_with,
    reducer,
    sea,
)
from got_tui.core.terms import (
    ANY_PHASE,
    ATTACHMENT,
    CHALLENGE,
    CHALLENGES,
    DEAD,
    DISCARD,
    DOMINANCE,
    HAND,
    INTRIGUE,
    MARTELL,
    MILITARY,
    NOBLE,
    PHASE,
    PLAY,
    POWER,
    RENOWN,
    STEALTH,
    TARGARYEN,
)

targaryen = of_house(TARGARYEN)
an_attachment = of_type(ATTACHMENT)

# Blood of the Dragon
declare(
    "core_100",
    Constant(gets_strength(6) + gains_trait("Dragon"), BEARER, condition=participating(IT)),
)
# Poisoned Wine
declare(
    "core_101",
    Constant(gets_strength(-2), BEARER),
    Action(ANY_PHASE, attach(some(characters(), word="weaken")), cost=kneel_influence(1)),
)
# Aegon's Blade
declare(
    "core_102",
    Constant(gets_strength(2), BEARER, condition=icon(MILITARY)(IT)),
    Constant(gains(STEALTH), BEARER, condition=icon(INTRIGUE)(IT)),
    Constant(gains(RENOWN), BEARER, condition=icon(POWER)(IT)),
)
# Flame-Kissed
declare("core_103", Constant(burns(2), BEARER, condition=~exists(attached_to(IT) & other)))
# Bones of a Child
declare(
    "core_104",
    Action(CHALLENGES, give(some(OPPONENTS), gets(stats.CLAIM, -1), CHALLENGE), cost=discard()),
)
# Captain Groleo
declare(
    "core_105",
    Response(
        played(an_attachment, by=OPPONENTS) | card_revealed(an_attachment, of=OPPONENTS),
        claim_power(),
        limit=once_per(PHASE),
    ),
)
# Daenerys Targaryen
declare(
    "core_106",
    Passive(
        wins(attacking=True, with_=THIS) & count(attacking).equals(1),
        take_gold(gold_on(LOSER), LOSER),
    ),
)
# Khal Drogo
declare(
    "core_107",
    Response(
        wins(), (put_into_play(), later(phase_ends(), return_to_hand(IT), on=THIS)), zone=HAND
    ),
)
# Viserys Targaryen
declare("core_108", Save(THIS, against=KILL_OR_DISCARD, then=return_to_hand()))
# Rhaegal
declare(
    "core_109",
    Action(
        ANY_PHASE,
        search(titled("Rhaegal"), to=PLAY),
        cost=pay_gold(1),
        condition=owner_of(THIS)(YOU),
    ),
)
# Drogon
declare(
    "core_111",
    Action(
        ANY_PHASE, give(choose(characters()), burns(1)), cost=pay_gold(2), limit=once_per(PHASE)
    ),
)
# Viserion
declare(
    "core_112",
    Action(DOMINANCE, kill(choose(characters(kneeling))), cost=pay_gold(4), limit=once_per(PHASE)),
)
# Strong Belwas
declare("core_113", Save(characters(crest(NOBLE)), cost=pay_gold(2)))
# Daario Naharis
declare(
    "core_114",
    Passive(
        phase_begins(DOMINANCE),
        one_of(lose_gold=take_gold(1, some(EACH_PLAYER), None), discard=discard()),
    ),
)
# Quaithe of the Shadow
declare("core_115", Constant(gets(stats.CANNOT_BE_CHOSEN), condition=with_attachment(THIS)))
# Xaro Xoan Daxos
declare("core_116", Passive(played(), return_to_hand(choose(characters(yours)))))
# Jhogo
declare(
    "core_117", Constant(gets_strength(2), condition=exists(attached_to(THIS) & trait("Weapon")))
)
# Dothraki Honor Guard
declare("core_119", honor_guard())
# The Titan's Bastard
declare(
    "core_120",
    Response(enters_pile(DEAD), put_into_play(), zone=HAND),
    Response(enters_pile(DEAD, OPPONENTS), return_to_hand()),
)
# Dany's Handmaiden
declare(
    "core_121",
    Response(killed(THIS | titled("Daenerys Targaryen")), discard(choose(attachments()))),
)
# Qartheen Fanatic
declare(
    "core_123",
    Constant(gets_strength(1) + gains(MILITARY), condition=exists(characters(trait("Dragon")))),
)
# Pentoshi Guildmaster
declare(
    "core_124",
    Response(
        wins(by=4), then(return_to_hand(), may(put_into_play(), cost=pay_gold(3))), zone=DISCARD
    ),
)
# Illyrio's Man
declare("core_125", reducer(targaryen & A_CHARACTER))
# Xaro's Home
declare("core_126", Response(played(an_attachment, by=YOU), draw(), cost=kneel_influence(1)))
# Eastern Fiefdoms
declare("core_127", reducer(targaryen))
# Khal Drogo's Tent
declare("core_130", chambers())
# Great Pyramid
declare("core_133", reducer(targaryen & A_CHARACTER, 2))
# Summer Sea
declare("core_134", sea(targaryen | of_house(MARTELL)))
# Forever Burning
declare(
    "core_174",
    Action(ANY_PHASE, give(choose(characters()), gets_strength(-1))),
    Action(
        DOMINANCE,
        return_to_hand(),
        cost=one_of(influence=kneel_influence(1), pay=pay_gold(2)),
        zone=DEAD,
    ),
)
# Lady Daenerys's Chambers
declare(
    "core_180",
    Response(
        played(targaryen & A_CHARACTER, by=YOU),
        return_to_hand(some(in_pile(DISCARD, an_attachment, cost_at_most(cost_of(SUBJECT))))),
    ),
)
# Viserys Targaryen
declare(
    "kotse_36",
    Constant(
        gets(stats.POWER_NEEDED, -count(attached_to(THIS))) + gets(stats.POWER_NEEDED_FLOOR, 5),
        YOU,
        condition=only_one_with("King"),
    ),
)
