"""Plots."""

from got_tui.core import stats
from got_tui.core.abilities.board import kneel
from got_tui.core.abilities.borrowing import copy_when_revealed
from got_tui.core.abilities.choosing import CHOSEN, FOUND, choose, some
from got_tui.core.abilities.filters import crest, icon, kneeling, strength_at_most, trait, unique
from got_tui.core.abilities.flow import by_each, if_, may
from got_tui.core.abilities.grammar import IT, SUBJECT, YOU, Cards, Effect, Effects
from got_tui.core.abilities.kinds import Ability, Constant, Instead, Passive
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.measures import challenges_won, count, during, exists, highest
from got_tui.core.abilities.modifiers import gets, gets_strength, immune_to
from got_tui.core.abilities.naming import X, note_cards, note_number
from got_tui.core.abilities.piles import draw, search
from got_tui.core.abilities.removal import discard, kill, put_into, return_to_hand
from got_tui.core.abilities.selectors import (
    EACH_PLAYER,
    LEFT_OPPONENT,
    OPPONENTS,
    attached_to,
    attachments,
    characters,
    in_hand,
    in_play,
    locations,
    of_type,
    opposing,
    players_where,
    revealed_plot,
    top_of,
    yours,
)
from got_tui.core.abilities.tokens import claim_power
from got_tui.core.abilities.triggers import (
    KILLED,
    phase_begins,
    phase_ends,
    when_revealed,
    wins,
    would_be,
)
from got_tui.core.cards.declaring import declare
from got_tui.core.cards.printed.patterns import A_CHARACTER, HAND_SIZE
from got_tui.core.terms import (
    CHALLENGES,
    CHARACTER,
    DECK,
    HAND,
    INTRIGUE,
    LOCATION,
    MILITARY,
    NOBLE,
    POWER,
    ROUND,
    STANDING_PHASE,
    WAR,
    Icon,
    Immunity,
)

your_characters = count(characters(yours))


def _with_an_opponent(effect: Effects) -> Ability:
    return Passive(when_revealed, (choose(OPPONENTS), by_each(YOU | CHOSEN, effect)))


def _truce(kind: Icon) -> Ability:
    effect = choose(OPPONENTS), give(YOU | CHOSEN, gets(stats.truce(kind)), ROUND)
    return Passive(when_revealed, effect, condition=count(OPPONENTS) > 1)


def _keep_three(cards: Cards) -> Effect:
    return choose(cards, 3, up_to=True, by=EACH_PLAYER, word="keep")


def _one_more(kind: Icon) -> Ability:
    return Constant(gets(stats.challenges(kind)), EACH_PLAYER)


# Summoning Season
declare("core_181", _with_an_opponent(search(A_CHARACTER, must=True)))
# Mutual Cause
declare("core_182", _truce(POWER))
# Uneasy Truce
declare("core_183", Constant(gets(stats.tribute(MILITARY), 2), EACH_PLAYER))
# Rains of Autumn
declare("core_184", Constant(gets(stats.NO_INCOME), in_play()))
# Good for the Gander
declare("core_185", Passive(when_revealed, copy_when_revealed(some(revealed_plot(of=OPPONENTS)))))
# Tourney for the Hand
declare(
    "core_186",
    Constant(
        gets_strength(1) + immune_to(Immunity.CHARACTER_ABILITIES, opponents=True),
        characters(yours, trait("Knight")),
    ),
)
# Fleeing to the Wall
declare(
    "core_187",
    Passive(
        when_revealed,
        (_keep_three(locations()), discard(locations(~CHOSEN), saves=False)),
        cancellable=False,
    ),
)
# Drunken Allegations
declare("core_188", _with_an_opponent(kneel(choose(characters()))))
# Mutual Blackmail
declare("core_189", _truce(INTRIGUE))
# Planning Ahead
declare("core_190", Constant(gets(stats.NO_TAXATION), YOU))
# Wildfire Assault
declare(
    "core_191",
    Passive(
        when_revealed, (_keep_three(characters(yours)), kill(characters(~CHOSEN), saves=False))
    ),
)
# Hear Me Roar
declare("core_192", Constant(gets_strength(-1), characters(~icon(INTRIGUE))))
# Blockade
declare("core_193", Constant(gets(stats.NO_PLOT_GOLD), OPPONENTS))
# The Power of Blood
declare("core_194", Constant(gets(stats.CANNOT_BE_KILLED), characters(crest(NOBLE))))
# Building Season
declare("core_195", _with_an_opponent(search(of_type(LOCATION), must=True)))
# Mutual Enemies
declare("core_196", _truce(MILITARY))
# Holding the Trident
declare(
    "core_197",
    Constant(
        gets_strength(2),
        characters(yours),
        condition=your_characters < highest(OPPONENTS, your_characters),
    ),
)
# Calm Over Westeros
declare("core_198", Constant(gets(stats.EVENT_TOLL), EACH_PLAYER))
# Snowed Under
declare(
    "core_199",
    Passive(
        phase_begins(STANDING_PHASE),
        return_to_hand(
            choose(in_play(yours, kneeling, of_type(CHARACTER, LOCATION)), each=EACH_PLAYER)
        ),
    ),
)
# The Power of Arms
declare("core_200", Constant(gets_strength(2), characters(yours, crest(WAR))))
# Valar Morghulis
declare("core_201", Passive(when_revealed, kill(characters())))
# Condemned by the Realm
declare(
    "core_202",
    Passive(
        when_revealed,
        (choose(OPPONENTS, word="help"), by_each(CHOSEN, kill(choose(characters(opposing))))),
    ),
)
# Counting Favors
declare("core_203", _with_an_opponent(draw(3)))
# Power and Wealth
declare("core_204", Constant(gets_strength(count(attached_to(IT))), characters(yours)))
# Mad King's Legacy
declare("core_205", Passive(when_revealed, discard(choose(attachments()))))
# Rule by Decree
declare(
    "core_206",
    Passive(
        when_revealed,
        by_each(
            players_where(highest(OPPONENTS, HAND_SIZE) < HAND_SIZE),
            discard(some(in_hand(), HAND_SIZE - 4)),
        ),
        cancellable=False,
    ),
)
# Noose and Swordpoint
declare(
    "core_207",
    Constant(
        gets(stats.CANNOT_STAND), characters(strength_at_most(2)), condition=during(STANDING_PHASE)
    ),
)
# Herding the Masses
declare("core_208", Constant(gets(stats.CANNOT_DEFEND), characters(~unique)))
# After the Mummer's Ford
declare("kotse_48", _one_more(MILITARY))
# Siege of Riverrun
declare("kotse_49", Constant(gets(stats.cannot_challenge(INTRIGUE)), YOU))
# The Breaking of Oaths
declare("kotse_50", _one_more(INTRIGUE))
# The Promise of Victory
declare(
    "kotse_51",
    Passive(
        wins(INTRIGUE),
        may(
            (
                note_number(HAND_SIZE),
                put_into(DECK, in_hand(), bottom=True),
                put_into(HAND, top_of(DECK, X)),
            )
        ),
    ),
)
# Stay of Execution
declare(
    "kotse_52",
    Instead(
        would_be(KILLED, characters(trait("King", "Queen"))), return_to_hand(SUBJECT, saves=False)
    ),
)
# An Empty Throne
declare("kotse_53", _one_more(POWER))
# Rise of the Kraken
declare("kotse_54", Constant(gets(stats.UNOPPOSED_POWER), YOU))
# Battle of Oxcross
declare(
    "pots_54",
    Passive(
        phase_ends(CHALLENGES),
        kill(choose(characters(yours), by=players_where(challenges_won(YOU, MILITARY).equals(0)))),
    ),
)
# Let My Porridge Fly
declare("pots_55", Passive(wins(INTRIGUE), discard(choose(attachments()))))
# Threat from the North
declare("pots_56", Constant(gets_strength(-1) + gets(stats.DISCARDED_AT_ZERO), characters()))
# The Red Wedding
declare(
    "pots_57",
    Passive(
        when_revealed,
        (
            by_each(
                LEFT_OPPONENT,
                (
                    choose(characters(trait("Lord")), word="kill"),
                    note_cards(CHOSEN),
                    choose(characters(trait("Lady"), ~FOUND), word="kill"),
                    note_cards(FOUND | CHOSEN),
                ),
            ),
            if_(count(FOUND).equals(2), (kill(choose(FOUND)), claim_power(2, FOUND & ~CHOSEN))),
        ),
        condition=exists(characters(trait("Lord"))) & exists(characters(trait("Lady"))),
    ),
)
# Attack from the Sea
declare("pots_58", Passive(when_revealed, kneel(locations())))
# Alliance
declare("pots_59", Constant(gets(stats.NO_PENALTY), yours))
# To the Spears!
declare("pots_60", Constant(gets(stats.ATTACKS_STANDING), characters(yours)))
