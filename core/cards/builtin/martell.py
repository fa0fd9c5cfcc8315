"""House Martell loses on purpose, and makes the winner pay."""

from got_tui.core import stats
from got_tui.core.abilities.board import kneel, put_into_play
from got_tui.core.abilities.choosing import CHOSEN, choose, some
from got_tui.core.abilities.filters import (
    attacking,
    cost_at_most,
    other,
    participating,
    strength_at_most,
)
from got_tui.core.abilities.flow import if_
from got_tui.core.abilities.grammar import BEARER, THIS, YOU
from got_tui.core.abilities.interrupts import Cancel
from got_tui.core.abilities.kinds import Action, Constant, Passive, Response
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.piles import draw
from got_tui.core.abilities.removal import kill
from got_tui.core.abilities.selectors import OPPONENTS, characters, in_hand, of_type, yours
from got_tui.core.abilities.tokens import claim_power, kneel_influence
from got_tui.core.abilities.triggers import killed, loses
from got_tui.core.cards.builtin.phrases import (
    ONCE_A_ROUND,
    boost,
    choose_opposing,
    on_opposing_character,
    you_attack,
    you_defend,
    you_trail,
)
from got_tui.core.cards.builtin.section import UNIQUE, Section
from got_tui.core.terms import (
    CHALLENGES,
    CHARACTER,
    DEADLY,
    LEARNED,
    LIMITED,
    MARTELL,
    NO_ATTACHMENTS,
    NOBLE,
    RENOWN,
    ROUND,
    SHADOW,
    STEALTH,
    VENGEFUL,
    WAR,
)

add = Section("martell", MARTELL)

add.character("Doran Martell", 5, 2, "IP", UNIQUE, "Lord", NOBLE, influence=2).says(
    "Response: After you lose a challenge as the defender, this character gains 1 power. Once a"
    " round.",
    Response(loses(attacking=False), claim_power(1, THIS), limit=ONCE_A_ROUND),
)
add.character("Arianne Martell", 3, 2, "IP", UNIQUE, "Lady", NOBLE).says(
    "Response: After you lose a challenge, put a character with cost 2 or less into play from"
    " your hand. Once a round.",
    Response(
        loses(),
        put_into_play(some(in_hand(of_type(CHARACTER), cost_at_most(2)))),
        limit=ONCE_A_ROUND,
    ),
)
add.character("Quentyn Martell", 2, 2, "MP", UNIQUE, "Lord", NOBLE).says(
    "Response: After this character is killed, gain 1 power.",
    Response(killed(), claim_power()),
)
add.character("Ellaria Sand", 2, 2, "IP", UNIQUE, "Bastard").says(
    "Response: After another character of yours is killed, choose an opposing character. Kneel"
    " it. Once a round.",
    Response(killed(characters(yours, other)), kneel(choose_opposing()), limit=ONCE_A_ROUND),
)
add.character("Obara Sand", 3, 2, "MP", UNIQUE, "Sand Snake", WAR).says(
    "This character gets +3 STR while an opponent has more power than you.",
    Constant(gets_strength(3), condition=you_trail),
)
add.character("Tyene Sand", 2, 1, "IP", UNIQUE, "Sand Snake").says(
    "Response: After you lose a challenge with this character, choose an opposing participant"
    " with STR 2 or less. Kill it.",
    Response(loses(with_=THIS), kill(choose_opposing(participating, strength_at_most(2)))),
)
add.character("Oberyn Martell", 5, 4, "MIP", UNIQUE, "Lord", WAR, RENOWN, DEADLY, VENGEFUL)
add.character("Areo Hotah", 3, 4, "M", UNIQUE, "Guard", VENGEFUL)
add.character("Nymeria Sand", 3, 2, "MI", UNIQUE, "Sand Snake", STEALTH, VENGEFUL)
add.character("Darkstar", 3, 3, "MI", UNIQUE, "Knight", DEADLY)
add.character("Caleotte", 1, 1, "I", UNIQUE, "Maester", LEARNED, influence=1)
add.character("Spear Levy", 1, 1, "M", "Army").says(
    "Response: After this character is killed, draw 1 card.",
    Response(killed(), draw()),
)
add.character("River Orphan", 1, 1, "IP", "Ally")
add.character("Dune Rider", 2, 2, "M", "Raider", VENGEFUL)
add.character("Bazaar Spy", 2, 2, "I", "Spy", SHADOW, STEALTH)
add.character("Boneway Host", 4, 4, "MP", "Army", WAR, VENGEFUL, NO_ATTACHMENTS)

add.location("Planky Town", 1, "Town", LIMITED, gold=1, influence=1)
add.location("Sunspear", 2, UNIQUE, "Castle").says(
    "Your side gets +2 STR while you attack and an opponent has more power than you.",
    Constant(gets(stats.CHALLENGE_STRENGTH, 2), YOU, condition=you_attack & you_trail),
)
add.location("Water Gardens", 2, UNIQUE, "Castle").says(
    "Response: After you lose a challenge as the defender, kneel this location to draw 1 card.",
    Response(loses(attacking=False), draw(), cost=kneel()),
)
add.location("Dry Well", 3, "Desert").says(
    "Response: After you lose a challenge as the defender, kneel this location to choose an"
    " attacking character with cost 3 or less. It does not stand in this round's standing phase.",
    Response(
        loses(attacking=False),
        give(choose_opposing(attacking, cost_at_most(3)), gets(stats.STAYS_KNELT), ROUND),
        cost=kneel(),
    ),
)

add.attachment("Ashwood Spear", 2, "Weapon").says(
    "The bearer gets +1 STR and gains Deadly and Vengeful.",
    Constant(gets_strength(1) + gains(DEADLY, VENGEFUL), BEARER),
)
add.attachment("Slow Venom", 3, "Condition").says(
    "Attach to an opposing character with cost 4 or less.",
    on_opposing_character(cost_at_most(4)),
    "After you lose a challenge in which the bearer attacks, kill the bearer.",
    Passive(loses(attacking=False, with_=BEARER), kill(BEARER)),
)

add.event("Scorpion's Sting").says(
    "Challenges: Choose a participant of yours. It gets +2 STR this challenge, or +4 STR if an"
    " opponent has more power than you.",
    Action(
        CHALLENGES,
        (
            choose(characters(yours, participating), word="strengthen"),
            if_(you_trail, boost(CHOSEN, 4), boost(CHOSEN, 2)),
        ),
    ),
)
add.event("False Retreat").says(
    "Cancel: Cancel the claim of a challenge in which you are the defender.",
    Cancel(by=OPPONENTS, kinds=("claim",), condition=you_defend),
)
add.event("For Elia").says(
    "Response: After you lose a challenge as the defender, kneel 1 influence to choose an"
    " attacking character with cost 3 or less. Kill it.",
    Response(
        loses(attacking=False),
        kill(choose_opposing(attacking, cost_at_most(3))),
        cost=kneel_influence(1),
    ),
)
add.event("Ripe Oranges").says(
    "Response: After you lose a challenge by 3 or more STR, gain 1 power and draw 1 card.",
    Response(loses(by=3), (claim_power(), draw())),
)
