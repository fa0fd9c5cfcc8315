"""Cards that any House plays without a penalty."""

from got_tui.core import stats
from got_tui.core.abilities.board import join_challenge, kneel
from got_tui.core.abilities.choosing import CHOSEN, choose
from got_tui.core.abilities.filters import cost_at_most, participating, standing, unique
from got_tui.core.abilities.flow import then
from got_tui.core.abilities.grammar import BEARER, SUBJECT
from got_tui.core.abilities.interrupts import Cancel, Save
from got_tui.core.abilities.kinds import Action, Constant, Passive, Response
from got_tui.core.abilities.measures import count, highest
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.piles import discard_at_random, draw
from got_tui.core.abilities.removal import discard, kill, return_to_hand
from got_tui.core.abilities.selectors import (
    OPPONENTS,
    attachments,
    characters,
    of_type,
    opposing,
    yours,
)
from got_tui.core.abilities.tokens import kneel_influence, take_power
from got_tui.core.abilities.triggers import enters_play, loses, wins, you_win_dominance
from got_tui.core.cards.builtin.phrases import (
    boost,
    choose_opposing,
    choose_yours,
    in_your_marshalling,
    on_opposing_character,
)
from got_tui.core.cards.builtin.section import UNIQUE, Section
from got_tui.core.terms import (
    CHALLENGES,
    EVENT,
    HOLY,
    INFAMY,
    INTRIGUE,
    LEARNED,
    LIMITED,
    MELEE,
    MILITARY,
    NO_ATTACHMENTS,
    POWER,
    RENOWN,
    SHADOW,
    STALWART,
    STEALTH,
    VIGILANT,
    Keyword,
)

add = Section("neutral")

add.character("Varys", 4, 3, "IP", UNIQUE, "Spy", SHADOW, STEALTH).says(
    "Response: After this character enters play, each opponent discards 1 card at random.",
    Response(enters_play(), discard_at_random(OPPONENTS)),
)
add.character("Jaqen H'ghar", 4, 2, "MI", UNIQUE, "Spy", SHADOW).says(
    "Response: After this character enters play, choose an opposing character with cost 2 or"
    " less. Kill it.",
    Response(enters_play(), kill(choose_opposing(cost_at_most(2)))),
)
add.character("Samwell Tarly", 2, 1, "IP", UNIQUE, "Night's Watch", LEARNED).says(
    "Response: After this character enters play, draw 1 card.",
    Response(enters_play(), draw()),
)
add.character("Maester Aemon", 2, 1, "IP", UNIQUE, "Night's Watch", "Maester", LEARNED).says(
    "Cancel: Kneel this character to cancel an opposing character's action or response.",
    Cancel(characters(opposing), cost=kneel()),
)
add.character("Walder Frey", 3, 2, "IP", UNIQUE, "Lord").says(
    "This character gets +2 STR while you have more characters than each opponent.",
    Constant(
        gets_strength(2),
        condition=count(characters(yours)) > highest(OPPONENTS, count(characters(yours))),
    ),
)
add.character("Littlefinger", 3, 2, "IP", UNIQUE, "Lord", INFAMY, gold=1)
add.character("Jon Snow", 4, 3, "MP", UNIQUE, "Night's Watch", "Bastard", VIGILANT)
add.character("Mance Rayder", 4, 4, "MP", UNIQUE, "Wildling", "King", MELEE)
add.character("Ygritte", 2, 2, "M", UNIQUE, "Wildling", STEALTH)
add.character("Beric Dondarrion", 3, 2, "MP", UNIQUE, "Lord", HOLY, RENOWN, STALWART)
add.character("Smallfolk", 0, 1, "", "Ally", NO_ATTACHMENTS)
add.character("Begging Brother", 1, 1, "P", "Priest", HOLY, influence=1)
add.character("Freerider", 1, 1, "M", "Sellsword", MELEE)
add.character("Mummer", 2, 2, "IP", "Ally")
add.character("Landless Knight", 2, 2, "MP", "Knight")
add.character("City Watch", 3, 3, "MP", "Guard", Keyword.AMBUSH)

add.location("Toll Bridge", 1, "Road", gold=1)
add.location("Market Town", 2, "Town", LIMITED, gold=2)
add.location("Raven Loft", 1, "Tower", influence=2, initiative=1)
add.location("The Iron Throne", 4, UNIQUE, "Relic", gold=1, influence=1).says(
    "Response: After you win dominance, choose an opponent. Take 1 power from their House.",
    Response(you_win_dominance, take_power(1, choose(OPPONENTS))),
)
add.location("The Wall", 2, UNIQUE, "Castle").says(
    "Your characters cannot be bypassed by Stealth.",
    Constant(gets(stats.CANNOT_BE_BYPASSED), characters(yours)),
)
add.location("Harrenhal", 1, UNIQUE, "Castle", gold=2, prized=1).says(
    "After you lose a military challenge by 4 or more STR, discard this location.",
    Passive(loses(MILITARY, by=4), discard()),
)

add.attachment("Castle Steel", 1, "Weapon", Keyword.SETUP).says(
    "The bearer gets +2 STR.",
    Constant(gets_strength(2), BEARER),
)
add.attachment("Destrier", 2, "Creature").says(
    "The bearer gains a military icon and Vigilant.",
    Constant(gains(MILITARY, VIGILANT), BEARER),
)
add.attachment("Signet Ring", 0, "Relic").says(
    "The bearer gains an intrigue icon and a power icon.",
    Constant(gains(INTRIGUE, POWER), BEARER),
)
add.attachment("Fetters", 1, "Condition").says(
    "Attach to an opposing character.",
    on_opposing_character(),
    "The bearer cannot defend.",
    Constant(gets(stats.CANNOT_DEFEND), BEARER),
)

add.event("Turn the Flank").says(
    "Challenges: Choose a participant of yours. It gets +2 STR this challenge. Draw 1 card.",
    Action(CHALLENGES, then(boost(choose_yours(participating), 2), draw())),
)
add.event("Late Arrival").says(
    "Challenges: Choose a standing character of yours. It joins the challenge. Kneel it.",
    Action(CHALLENGES, then(join_challenge(choose_yours(standing)), kneel(CHOSEN))),
)
add.event("Bread and Salt").says(
    "Cancel: Kneel 1 influence to cancel an opponent's event.",
    Cancel(of_type(EVENT), by=OPPONENTS, cost=kneel_influence(1)),
)
add.event("Ransomed").says(
    "Save: Save a unique character of yours from being killed. Then return it to its owner's hand.",
    Save(characters(yours, unique), then=return_to_hand(SUBJECT)),
)
add.event("Spoils of Victory").says(
    "Response: After you win a challenge, choose an opposing attachment. Discard it.",
    Response(wins(), discard(choose(attachments(opposing)))),
)
add.event("Dark Wings").says(
    "Your marshalling: Kneel 1 influence to draw 2 cards.",
    in_your_marshalling(draw(2), cost=kneel_influence(1)),
)
