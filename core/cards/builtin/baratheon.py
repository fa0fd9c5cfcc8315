"""House Baratheon races for power, by renown, power challenges and dominance."""

from got_tui.core import stats
from got_tui.core.abilities.board import kneel, stand
from got_tui.core.abilities.choosing import choose
from got_tui.core.abilities.filters import attacking, other, participating, trait, with_power
from got_tui.core.abilities.grammar import BEARER, THIS, YOU
from got_tui.core.abilities.interrupts import Cancel, Save
from got_tui.core.abilities.kinds import Action, Constant, Response
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.measures import count, during
from got_tui.core.abilities.modifiers import gains, gains_trait, gets, gets_strength
from got_tui.core.abilities.piles import draw
from got_tui.core.abilities.removal import kill
from got_tui.core.abilities.selectors import OPPONENTS, characters, of_type, yours
from got_tui.core.abilities.tokens import claim_power
from got_tui.core.abilities.triggers import killed, played, wins, you_win_dominance
from got_tui.core.cards.builtin.phrases import ONCE_A_ROUND, boost, choose_yours
from got_tui.core.cards.builtin.section import UNIQUE, Section
from got_tui.core.terms import (
    BARATHEON,
    CHALLENGE,
    CHALLENGES,
    DEADLY,
    DEATHBOUND,
    EVENT,
    HOLY,
    INTIMIDATE,
    JOUST,
    LEARNED,
    LIMITED,
    NO_ATTACHMENTS,
    NOBLE,
    POWER,
    RENOWN,
    SHADOW,
    STALWART,
    STEALTH,
    WAR,
    Immunity,
)

add = Section("baratheon", BARATHEON)

add.character("Robert Baratheon", 5, 6, "MP", UNIQUE, "King", WAR, RENOWN).says(
    "Response: After you win a power challenge with this character, stand it. Once a round.",
    Response(wins(POWER, with_=THIS), stand(), limit=ONCE_A_ROUND),
)
add.character("Stannis Baratheon", 4, 4, "MIP", UNIQUE, "King", immune=(Immunity.EVENTS,)).says(
    "Response: After you win dominance, this character gains 1 power.",
    Response(you_win_dominance, claim_power(1, THIS)),
)
add.character("Renly Baratheon", 2, 2, "IP", UNIQUE, "King", NOBLE, RENOWN).says(
    "This character gets +1 STR for each Knight that you control.",
    Constant(gets_strength(count(characters(yours, trait("Knight"))))),
)
add.character("Melisandre", 3, 3, "IP", UNIQUE, "Priest", HOLY).says(
    "Response: After another character of yours is killed, gain 1 power. Once a round.",
    Response(killed(characters(yours, other)), claim_power(), limit=ONCE_A_ROUND),
)
add.character("Brienne of Tarth", 4, 4, "MP", UNIQUE, "Lady", WAR, RENOWN).says(
    "Save: Kneel this character to save a character of yours with power on it from being killed.",
    Save(characters(yours, with_power), cost=kneel()),
)
add.character("Margaery Tyrell", 2, 2, "IP", UNIQUE, "Queen", NOBLE).says(
    "Response: After you play a King or a Knight, draw 1 card. Once a round.",
    Response(played(trait("King", "Knight"), by=YOU), draw(), limit=ONCE_A_ROUND),
)
add.character("Maester Cressen", 1, 1, "I", UNIQUE, "Maester", LEARNED).says(
    "Cancel: Kill this character to cancel an opponent's event.",
    Cancel(of_type(EVENT), by=OPPONENTS, cost=kill()),
)
add.character("Davos Seaworth", 3, 3, "MI", UNIQUE, "Knight", STEALTH, influence=1)
add.character("Loras Tyrell", 3, 3, "MP", UNIQUE, "Knight", JOUST, RENOWN)
add.character("Edric Storm", 1, 1, "MP", UNIQUE, "Bastard", STALWART)
add.character("Queen's Men", 3, 3, "IP", "Army", HOLY).says(
    "This character gets +2 STR during power challenges.",
    Constant(gets_strength(2), condition=during(POWER)),
)
add.character("Shadow Child", 3, 3, "MI", "Creature", SHADOW, STEALTH, DEADLY, DEATHBOUND)
add.character("Red Acolyte", 1, 1, "IP", "Priest", HOLY)
add.character("Summer Knight", 2, 2, "MP", "Knight", RENOWN)
add.character("Marcher Knight", 2, 2, "MI", "Knight")
add.character("Stormland Host", 4, 5, "MP", "Army", WAR, NO_ATTACHMENTS)

add.location("Weeping Town", 1, "Town", LIMITED, gold=1, influence=1)
add.location("Storm's End", 1, UNIQUE, "Castle").says(
    "You count 3 more STR for dominance.",
    Constant(gets(stats.DOMINANCE, 3), YOU),
)
add.location("Dragonstone", 2, UNIQUE, "Castle", initiative=1).says(
    "You may declare 1 more power challenge each round.",
    Constant(gets(stats.challenges(POWER)), YOU),
)
add.location("Nightfire", 1, UNIQUE, "Shrine").says(
    "Response: After you win a power challenge, kneel this location to draw 1 card.",
    Response(wins(POWER), draw(), cost=kneel()),
)

add.attachment("Warhammer", 2, UNIQUE, "Weapon").says(
    "The bearer gets +2 STR and gains Intimidate.",
    Constant(gets_strength(2) + gains(INTIMIDATE), BEARER),
)
add.attachment("Rainbow Cloak", 1, "Armor").says(
    "The bearer is a Knight and gains Renown.",
    Constant(gains(RENOWN) + gains_trait("Knight"), BEARER),
)

add.event("Trumpets at Dawn").says(
    "Challenges: During a power challenge, each participant of yours gets +2 STR this challenge.",
    Action(CHALLENGES, boost(characters(yours, participating), 2), condition=during(POWER)),
)
add.event("Hero's Hour").says(
    "Challenges: Choose a participant of yours. It gets +2 STR and gains Renown this challenge.",
    Action(
        CHALLENGES, give(choose_yours(participating), gets_strength(2) + gains(RENOWN), CHALLENGE)
    ),
)
add.event("By Right of Blood").says(
    "Response: After you win a power challenge by 3 or more STR, gain 2 power.",
    Response(wins(POWER, by=3), claim_power(2)),
)
add.event("Second Wind").says(
    "Response: After you win a challenge as the attacker, choose up to 2 attacking characters."
    " Stand them.",
    Response(wins(attacking=True), stand(choose(characters(attacking), 2, up_to=True))),
)
