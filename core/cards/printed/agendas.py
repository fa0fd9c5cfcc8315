"""Agendas. What they change in deck building is in `core.decks.building`."""

from got_tui.core import stats
from got_tui.core.abilities.board import attach, kneel
from got_tui.core.abilities.choosing import CHOSEN, PICKED, choose, some
from got_tui.core.abilities.filters import (
    attacking,
    cost_at_least,
    first_of_its_title,
    for_another_house_only,
    keyword,
    neutral,
    of_house,
    of_named_house,
    out_of_house,
    participating,
    printed_trait,
    trait,
    unique,
    where,
    with_stat,
)
from got_tui.core.abilities.flow import by_each, may, one_of, then
from got_tui.core.abilities.grammar import IT, THIS, YOU, Cards, Effects
from got_tui.core.abilities.kinds import Ability, Action, Constant, Passive, Response, once_per
from got_tui.core.abilities.lasting import give, later, ongoing
from got_tui.core.abilities.measures import (
    ATTACK,
    DEFENCE,
    count,
    during,
    exists,
    highest,
    it_is,
    lowest,
    was_named,
)
from got_tui.core.abilities.modifiers import gains, gets, gets_strength, immune_to
from got_tui.core.abilities.naming import X, name_a_number, name_one
from got_tui.core.abilities.piles import discard_at_random, draw, search
from got_tui.core.abilities.removal import discard, kill, put_into
from got_tui.core.abilities.selectors import (
    ATTACKING_PLAYER,
    DEFENDING_PLAYER,
    EACH_PLAYER,
    LEFT_OPPONENT,
    OPPONENTS,
    WINNER,
    characters,
    controller_of,
    in_hand,
    in_pile,
    in_play,
    locations,
    of_type,
    players_where,
    revealed_plot,
    top_of,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, gain_gold, take_power
from got_tui.core.abilities.triggers import (
    challenge_resolves,
    game_begins,
    loses,
    phase_begins,
    phase_ends,
    played,
    wins,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import A_CHARACTER, HAND_SIZE, kneel_yours
from got_tui.core.terms import (
    ASIDE,
    ATTACHMENT,
    BARATHEON,
    CHALLENGES,
    CHARACTER,
    COMMAND,
    DECK,
    DOMINANCE,
    DRAW_PHASE,
    EVENT,
    GAME,
    GREYJOY,
    HAND,
    HOLD,
    INTRIGUE,
    LIMITED,
    LOCATION,
    MARSHALLING,
    MARTELL,
    MILITARY,
    PHASE,
    PLAY,
    POWER,
    RENOWN,
    ROUND,
    SHADOWS,
    STARK,
    STEALTH,
    House,
    Immunity,
)

summer, winter = it_is("Summer"), it_is("Winter")
knights = count(characters(yours, trait("Knight")))
your_characters = count(characters(yours))
their_hand = count(in_hand(of=IT))
nights_watch = characters(yours, trait("Night's Watch"))
wildlings = characters(yours, trait("Wildling"))
chains = trait("Chain") & of_type(ATTACHMENT)
without_treaty = OPPONENTS & where(~exists(in_pile(COMMAND, trait("Treaty"), of=IT)))
one_card_fewer = gets(stats.DRAW, -1) + gets(stats.DRAWS_AT_LEAST_ONE)


def _treaty(house: House) -> tuple[Ability, ...]:
    sooner = gets(stats.POWER_NEEDED, -5) + gets(stats.POWER_NEEDED_FLOOR, 10)
    return Constant(gets(stats.NO_PENALTY), yours & of_house(house)), Constant(
        sooner, without_treaty
    )


def _name_an_ally() -> tuple[Ability, ...]:
    houses = [house for house in House if house != House.NEUTRAL]
    return Passive(game_begins, name_one("house", houses, keep=True)), Constant(
        gets(stats.NO_PENALTY), yours & of_named_house
    )


def _the_north(ability: Ability) -> tuple[Ability, ...]:
    return Constant(gets(stats.POWER_NEEDED, 2), YOU), ability


def _first_each_round(cards: Cards, less: int) -> Ability:
    discount = ongoing(gets(stats.COST, -less), yours & A_CHARACTER & cards, ROUND, once=True)
    return Passive(phase_begins(MARSHALLING), discount)


def _never(season: str) -> Ability:
    alone = ~exists(in_pile(COMMAND, trait("Seasons"), of=OPPONENTS))
    return Constant(gets(stats.no_season(season)), YOU, condition=alone)


def _cut_the_deck() -> Effects:
    owner = controller_of(THIS)
    top = top_of(DECK, X, of=owner)
    pick = one_of(top=put_into(HOLD, top), bottom=put_into(HOLD, in_pile(DECK, ~top, of=owner)))
    return name_a_number(1, count(in_pile(DECK)) - 1), by_each(LEFT_OPPONENT, pick)


# Treaty with the North
declare("low_39", *_treaty(STARK))
# Treaty with the Isles
declare("kl_11", *_treaty(GREYJOY))
# Treaty with the South
declare("kl_15", *_treaty(MARTELL))
# The Siege of Winterfell
declare(
    "low_48",
    Constant(gets(stats.CANNOT_CLAIM_POWER), YOU, condition=~during(MILITARY)),
    Response(wins(MILITARY), claim_power(2)),
)
# Knights of the Realm
declare(
    "kotst_39",
    Constant(gets(stats.DRAW), YOU, condition=knights > highest(OPPONENTS, knights)),
    Constant(gets(stats.DRAW, -1), YOU, condition=knights < lowest(OPPONENTS, knights)),
)
# Alliance
declare(
    "qod_47",
    *_name_an_ally(),
    Action(
        MARSHALLING,
        one_of(draw=draw(), gain_gold=gain_gold(2)),
        cost=kneel(),
        granted_to=without_treaty,
    ),
)
# Heir to the Iron Throne
declare(
    "qod_48",
    Passive(game_begins, name_one("challenge_type", (MILITARY, INTRIGUE), keep=True)),
    *(
        Constant(gets(stats.cannot_challenge(kind)), YOU, condition=was_named(kind))
        for kind in (MILITARY, INTRIGUE)
    ),
    Constant(gets(stats.challenges(POWER)), YOU),
)
# The Power Behind the Throne
declare(
    "lotr_48",
    Constant(gets(stats.challenges(INTRIGUE)), YOU),
    Passive(loses(INTRIGUE), by_each(WINNER, may(one_of(draw=draw(), gain_power=claim_power())))),
)
# Kings of Summer
declare(
    "ator_1",
    Constant(gets(stats.DRAW), YOU, condition=summer),
    Constant(one_card_fewer, YOU, condition=winter),
)
# Kings of Winter
declare(
    "ator_21",
    Passive(
        phase_ends(DRAW_PHASE),
        discard_at_random(OPPONENTS & where(their_hand >= HAND_SIZE)),
        condition=winter,
    ),
    Passive(
        phase_ends(DRAW_PHASE), draw(1, OPPONENTS & where(their_hand < HAND_SIZE)), condition=summer
    ),
)
# City of Shadows
declare(
    "kl_20",
    Constant(gets(stats.SHADOWS_COST), yours & for_another_house_only),
    Constant(gets(stats.NO_UNOPPOSED_POWER), YOU, condition=~exists(in_pile(SHADOWS))),
)
# The White Book
declare(
    "kl_79",
    Passive(
        wins(attacking=False),
        claim_power(),
        condition=exists(characters(yours, trait("Kingsguard"))),
    ),
    Passive(
        loses(attacking=True),
        one_of(kneel=kneel_yours(trait("Kingsguard")), lose_power=take_power(1, YOU, None)),
    ),
)
# The Rangers
declare("dotn_19", *_the_north(Constant(gains(MILITARY), nights_watch)))
# The Free Folk
declare("dotn_39", *_the_north(Constant(gains(STEALTH), wildlings)))
# The Builders
declare("dotn_59", *_the_north(Constant(gains(POWER), nights_watch)))
# The Last Giants
declare("dotn_79", *_the_north(Constant(gets_strength(1), wildlings)))
# The Stewards
declare("dotn_99", *_the_north(Constant(gains(INTRIGUE), nights_watch)))
# Blood of the First Men
declare("dotn_119", *_the_north(_first_each_round(unique & trait("Wildling"), 1)))
# The Brotherhood Without Banners
declare(
    "bwb_39",
    Constant(
        gets(stats.TAKES_POWER) + gets(stats.YIELDS_POWER), characters(yours, trait("Brotherhood"))
    ),
)
# Knights of the Hollow Hill
declare(
    "bwb_59",
    Constant(gets(stats.NO_SETUP), YOU),
    Constant(gets(stats.NO_INCOME), in_play(yours)),
    Constant(gets(stats.INCOME, 2) + gets(stats.INFLUENCE, 2) + gets(stats.INITIATIVE, 2), YOU),
)
# The Maester's Path
declare(
    "soo_19",
    Passive(game_begins, search(chains & first_of_its_title, to=ASIDE, count=12)),
    Constant(gets(stats.CANNOT_WIN), YOU, condition=exists(in_pile(ASIDE, chains))),
    Response(
        wins(),
        (
            choose(in_pile(ASIDE, chains)),
            attach(some(characters(yours, printed_trait("Maester"))), CHOSEN),
        ),
    ),
)
# House of Dreams
declare(
    "btns_119",
    Passive(
        game_begins,
        (
            search(
                of_type(LOCATION) & unique & ~neutral & ~out_of_house & ~keyword(LIMITED),
                to=PLAY,
                must=True,
            ),
            give(PICKED, immune_to(Immunity.NON_PLOT_EFFECTS, opponents=True), GAME),
        ),
    ),
    Constant(gets(stats.SETUP_HAND, -1) + gets(stats.SETUP_GOLD, -2), YOU),
)
# Black Sails
declare(
    "asots_18",
    Passive(game_begins, _cut_the_deck()),
    Response(
        wins(with_=attacking & yours & with_stat(stats.NAVAL)),
        then(some(in_pile(HOLD), word="search"), later(phase_ends(), put_into(HAND, PICKED))),
        limit=once_per(PHASE),
    ),
)
# The Long Voyage
declare("asots_60", Constant(gets(stats.DRAW), YOU))
# A Song of Fire
declare("kr_39", _never("Winter"), Constant(gets(stats.DRAW_CAP), EACH_PLAYER, condition=summer))
# A Song of Ice
declare(
    "kr_40",
    _never("Summer"),
    Passive(
        phase_ends(DOMINANCE),
        by_each(EACH_PLAYER, discard(some(in_hand(), HAND_SIZE - 4))),
        condition=winter,
    ),
)
# A Noble Cause
declare(
    "kr_98",
    Constant(one_card_fewer, YOU),
    Constant(gains(RENOWN), characters(yours, of_house(BARATHEON), cost_at_least(2))),
)
# The Old Way
declare(
    "kr_99",
    Passive(
        challenge_resolves(),
        kill(
            choose(
                participating & yours,
                by=(ATTACKING_PLAYER & where(ATTACK < DEFENCE))
                | (DEFENDING_PLAYER & where(DEFENCE < ATTACK)),
            )
        ),
    ),
)
# Bloodthirst
declare(
    "kr_119",
    Passive(
        phase_ends(CHALLENGES),
        draw(2, players_where(your_characters < lowest(OPPONENTS, your_characters))),
    ),
)
# Conquest
declare(
    "cad_1",
    *_name_an_ally(),
    Constant(
        gets(stats.PRIZED),
        in_play(yours, out_of_house, of_named_house, of_type(CHARACTER, ATTACHMENT)),
    ),
    Constant(gets(stats.PRIZED, 2), locations(yours, out_of_house, of_named_house)),
)
# Defiance
declare("cad_2", Constant(gets(stats.PRIZED), revealed_plot()))
# Dark Wings, Dark Words
declare(
    "cad_80",
    Constant(gets(stats.CANNOT_TRIGGER_SPENT_EVENTS), YOU),
    Response(played(of_type(EVENT), by=YOU), draw()),
)
# Aloof and Apart
declare(
    "w_18",
    _first_each_round(cost_at_least(4), 2),
    Constant(
        gets(stats.PRIZED) + gets(stats.CANNOT_BE_RECALLED), characters(yours, cost_at_least(4))
    ),
)
