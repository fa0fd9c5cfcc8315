"""House Stark holds its ground, and kills those who come against it."""

from got_tui.core import stats
from got_tui.core.abilities.board import join_challenge, kneel, stand
from got_tui.core.abilities.choosing import choose
from got_tui.core.abilities.filters import (
    attacking,
    cost_at_most,
    defending,
    kneeling,
    other,
    participating,
    trait,
)
from got_tui.core.abilities.grammar import BEARER, THIS, YOU
from got_tui.core.abilities.interrupts import Cancel, it_targets
from got_tui.core.abilities.kinds import Action, Constant, Response
from got_tui.core.abilities.measures import exists
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.piles import draw, search
from got_tui.core.abilities.removal import kill
from got_tui.core.abilities.selectors import LOSER, OPPONENTS, characters, of_type, opposing, yours
from got_tui.core.abilities.tokens import claim_power
from got_tui.core.abilities.triggers import enters_play, killed, wins
from got_tui.core.cards.builtin.phrases import (
    ONCE_A_ROUND,
    boost,
    choose_opposing,
    choose_yours,
    you_defend,
)
from got_tui.core.cards.builtin.section import UNIQUE, Section
from got_tui.core.terms import (
    CHALLENGES,
    DEADLY,
    EVENT,
    HOLY,
    LEARNED,
    LIMITED,
    MELEE,
    MILITARY,
    NO_ATTACHMENTS,
    NOBLE,
    RENOWN,
    STARK,
    STEALTH,
    VENGEFUL,
    WAR,
)

add = Section("stark", STARK)

add.character("Eddard Stark", 4, 4, "MP", UNIQUE, "Lord", NOBLE, RENOWN).says(
    "Response: After you win a challenge in which this character defends, choose an attacking"
    " character with cost 3 or less. Kill it.",
    Response(wins(attacking=False, with_=THIS), kill(choose_opposing(attacking, cost_at_most(3)))),
)
add.character("Robb Stark", 4, 4, "MP", UNIQUE, "King", WAR, RENOWN).says(
    "Response: After you win a military challenge with this character, choose another character"
    " of yours. Stand it.",
    Response(wins(MILITARY, with_=THIS), stand(choose_yours(other))),
)
add.character("Catelyn Stark", 3, 2, "IP", UNIQUE, "Lady", NOBLE, VENGEFUL).says(
    "This character gets +2 STR while it defends.",
    Constant(gets_strength(2), condition=defending(THIS)),
)
add.character("Arya Stark", 3, 2, "MI", UNIQUE, "Lady", STEALTH).says(
    "Response: After an opposing character is killed, this character gains 1 power. Once a round.",
    Response(killed(characters(opposing)), claim_power(1, THIS), limit=ONCE_A_ROUND),
)
add.character("Sansa Stark", 2, 1, "IP", UNIQUE, "Lady", NOBLE, initiative=1).says(
    "Cancel: Kneel this character to cancel an opponent's event that chooses a character of yours.",
    Cancel(of_type(EVENT), by=OPPONENTS, cost=kneel(), condition=it_targets(characters(yours))),
)
add.character("Bran Stark", 1, 1, "P", UNIQUE, "Lord", HOLY).says(
    "Response: After you win a challenge as the defender, draw 1 card. Once a round.",
    Response(wins(attacking=False), draw(), limit=ONCE_A_ROUND),
)
add.character("The Blackfish", 3, 3, "MP", UNIQUE, "Knight", WAR).says(
    "This character does not kneel to defend.",
    Constant(gets(stats.DEFENDS_STANDING)),
)
add.character("Roose Bolton", 3, 3, "MI", UNIQUE, "Lord").says(
    "Response: After another character of yours is killed, stand this character.",
    Response(killed(characters(yours, other)), stand()),
)
add.character("Maester Luwin", 2, 1, "IP", UNIQUE, "Maester", LEARNED).says(
    "Response: After this character enters play, search the top 6 cards of your deck for an"
    " event. Put it into your hand.",
    Response(enters_play(), search(of_type(EVENT), top=6)),
)
add.character("Grey Wind", 3, 3, "M", UNIQUE, "Direwolf", DEADLY, NO_ATTACHMENTS).says(
    "This character gets +2 STR while you control a King.",
    Constant(gets_strength(2), condition=exists(characters(yours, trait("King")))),
)
add.character("Greatjon Umber", 3, 3, "MP", UNIQUE, "Lord", WAR, MELEE)
add.character("Gate Sentry", 1, 1, "M", "Guard").says(
    "This character gets +1 STR while it defends.",
    Constant(gets_strength(1), condition=defending(THIS)),
)
add.character("Manderly Envoy", 1, 1, "IP", "Ally")
add.character("Bog Hunter", 2, 1, "MI", "Ally", STEALTH, DEADLY)
add.character("Mormont Axes", 2, 2, "MP", "Army")
add.character("Karstark Horse", 4, 5, "MP", "Army", WAR, NO_ATTACHMENTS)

add.location("Winter Town", 1, "Town", LIMITED, gold=1, influence=1)
add.location("Winterfell", 2, UNIQUE, "Castle").says(
    "Your side gets +2 STR while you defend with a character.",
    Constant(gets(stats.CHALLENGE_STRENGTH, 2), YOU, condition=you_defend),
)
add.location("Moat Cailin", 2, UNIQUE, "Castle").says(
    "Response: After you win a challenge as the defender, kneel this location to have the loser"
    " choose an attacking character. Kill it.",
    Response(wins(attacking=False), kill(choose(characters(attacking), by=LOSER)), cost=kneel()),
)
add.location("Heart Tree", 2, UNIQUE, "Shrine").says(
    "Response: After a character of yours is killed, kneel this location to draw 1 card.",
    Response(killed(characters(yours)), draw(), cost=kneel()),
)

add.attachment("Ice", 3, UNIQUE, "Weapon").says(
    "The bearer gets +3 STR and gains Deadly and Renown.",
    Constant(gets_strength(3) + gains(DEADLY, RENOWN), BEARER),
)
add.attachment("Oaken Shield", 1, "Armor").says(
    "The bearer gets +3 STR while it defends.",
    Constant(gets_strength(3), BEARER, condition=defending(BEARER)),
)

add.event("Hold the Gate").says(
    "Challenges: Choose a defending character of yours. It gets +4 STR this challenge.",
    Action(CHALLENGES, boost(choose_yours(defending), 4)),
)
add.event("Night Howls").says(
    "Challenges: While you defend, choose a kneeling character of yours. It joins the challenge.",
    Action(CHALLENGES, join_challenge(choose_yours(kneeling)), condition=you_defend),
)
add.event("Swing the Sword").says(
    "Response: After you win a challenge by 3 or more STR, choose an opposing participant. Kill"
    " it.",
    Response(wins(by=3), kill(choose_opposing(participating))),
)
add.event("The Pack Lives").says(
    "Response: After you win a challenge as the defender, stand each defending character. Gain 1"
    " power.",
    Response(wins(attacking=False), (stand(defending), claim_power())),
)
