"""Plots, open to every House. The numbers are gold, initiative and claim."""

from got_tui.core import stats
from got_tui.core.abilities.choosing import choose
from got_tui.core.abilities.filters import cost_at_most, trait, unique, where
from got_tui.core.abilities.grammar import YOU
from got_tui.core.abilities.kinds import Constant, Passive
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.measures import count, during
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.piles import draw, search
from got_tui.core.abilities.removal import kill
from got_tui.core.abilities.selectors import (
    EACH_PLAYER,
    OPPONENTS,
    characters,
    of_type,
    opposing,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, take_power
from got_tui.core.abilities.triggers import when_revealed, wins, you_win_dominance
from got_tui.core.cards.builtin.phrases import choose_opposing, you_defend, you_trail
from got_tui.core.cards.builtin.section import Section
from got_tui.core.terms import (
    ATTACHMENT,
    CHARACTER,
    EVENT,
    INTRIGUE,
    JOUST,
    LOCATION,
    MILITARY,
    PLAY,
    POWER,
    ROUND,
    VENGEFUL,
)

add = Section("plot")

add.plot("Harvest Feast", 6, 0, 1)
add.plot("Bank Loan", 8, 1, 1, prized=1)
add.plot("Pitched Battle", 3, 3, 2)
add.plot("Night March", 2, 7, 2)
add.plot("Swift Riders", 4, 8, 1)

add.plot("Marriage Pact", 5, 3, 1).says(
    "You pay no gold penalty for other Houses' cards.",
    Constant(gets(stats.NO_PENALTY), yours),
)
add.plot("On Campaign", 4, 5, 2).says(
    "You cannot play locations.",
    Constant(gets(stats.CANNOT_BE_PLAYED), yours & of_type(LOCATION)),
)
add.plot("Busy Forges", 4, 4, 1).says(
    "Your attachments cost 1 less.",
    Constant(gets(stats.COST, -1), yours & of_type(ATTACHMENT)),
)
add.plot("Man the Walls", 4, 2, 1).says(
    "Your side gets +2 STR while you defend with a character.",
    Constant(gets(stats.CHALLENGE_STRENGTH, 2), YOU, condition=you_defend),
)
add.plot("Grand Tourney", 4, 3, 1).says(
    "Your Knights get +1 STR and gain Joust.",
    Constant(gets_strength(1) + gains(JOUST), characters(yours, trait("Knight"))),
)
add.plot("Old Grudges", 5, 1, 1).says(
    "Your characters gain Vengeful.",
    Constant(gains(VENGEFUL), characters(yours)),
)
add.plot("Coronation", 5, 4, 1).says(
    "Your claim is 1 higher during power challenges.",
    Constant(gets(stats.CLAIM), YOU, condition=during(POWER)),
)
add.plot("Fire and Sword", 4, 3, 1).says(
    "Your claim is 1 higher during military challenges.",
    Constant(gets(stats.CLAIM), YOU, condition=during(MILITARY)),
)
add.plot("Web of Lies", 4, 5, 1).says(
    "You may declare 1 more intrigue challenge this round.",
    Constant(gets(stats.challenges(INTRIGUE)), YOU),
)
add.plot("Peace Banner", 5, 2, 1).says(
    "No player can declare a military challenge.",
    Constant(gets(stats.cannot_challenge(MILITARY)), EACH_PLAYER),
)
add.plot("Ravens Shot Down", 5, 4, 1).says(
    "Your opponents cannot play events.",
    Constant(gets(stats.CANNOT_BE_PLAYED), opposing & of_type(EVENT)),
)
add.plot("Reaving Season", 4, 6, 1).says(
    "After you win an unopposed challenge, draw 1 card.",
    Passive(wins(unopposed=True), draw()),
)
add.plot("Royal Progress", 5, 1, 1).says(
    "After you win dominance, gain 1 power.",
    Passive(you_win_dominance, claim_power()),
)

add.plot("Wise Counsel", 4, 1, 1).says(
    "When revealed: Draw 2 cards.",
    Passive(when_revealed, draw(2)),
)
add.plot("Raise the Levies", 3, 2, 1).says(
    "When revealed: Search your deck for a non-unique character with cost 2 or less. Put it into"
    " play.",
    Passive(when_revealed, search(of_type(CHARACTER) & ~unique & cost_at_most(2), to=PLAY)),
)
add.plot("Red Comet", 4, 5, 1).says(
    "When revealed: Choose an opposing character. It gets -2 STR this round.",
    Passive(when_revealed, give(choose_opposing(), gets_strength(-2), ROUND)),
)
add.plot("Bread Riots", 4, 2, 1).says(
    "When revealed: If an opponent has more power than you, take 1 power from each opponent's"
    " House.",
    Passive(when_revealed, take_power(1, OPPONENTS), condition=you_trail),
)
add.plot("Bloody Flux", 3, 1, 1).says(
    "When revealed: Kill each character with cost 2 or less.",
    Passive(when_revealed, kill(characters(cost_at_most(2)))),
)
add.plot("Red Wedding", 3, 4, 1).says(
    "When revealed: Each player chooses a unique character of theirs. Kill those characters.",
    Passive(when_revealed, kill(choose(characters(yours, unique), by=EACH_PLAYER))),
)
add.plot("The Long Night", 3, 0, 1).says(
    "When revealed: Each player with 5 or more characters chooses 3 of them. Kill those"
    " characters.",
    Passive(
        when_revealed,
        kill(choose(characters(yours, where(count(characters(yours)) >= 5)), 3, by=EACH_PLAYER)),
    ),
)
