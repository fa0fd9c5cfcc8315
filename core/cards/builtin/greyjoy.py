"""House Greyjoy strikes where nobody stands, and its dead rise again."""

from got_tui.core import stats
from got_tui.core.abilities.board import kneel, remove_from_challenge, stand, take_control
from got_tui.core.abilities.choosing import choose, some
from got_tui.core.abilities.filters import (
    attacking,
    controlled_by,
    cost_at_most,
    defending,
    participating,
    standing,
    strength_at_most,
    trait,
    unique,
)
from got_tui.core.abilities.grammar import BEARER, SUBJECT, THIS, YOU
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import Action, Constant, Response
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.measures import count
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.piles import discard_at_random, draw
from got_tui.core.abilities.removal import discard
from got_tui.core.abilities.selectors import (
    DEFENDING_PLAYER,
    LOSER,
    characters,
    in_hand,
    locations,
    opposing,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence, take_power
from got_tui.core.abilities.triggers import challenge_declared, saved, wins
from got_tui.core.cards.builtin.phrases import ONCE_A_ROUND, choose_opposing, choose_yours
from got_tui.core.cards.builtin.section import UNIQUE, Section
from got_tui.core.terms import (
    CHALLENGE,
    CHALLENGES,
    DEADLY,
    GREYJOY,
    HOLY,
    INTIMIDATE,
    LEARNED,
    LIMITED,
    NO_ATTACHMENTS,
    NOBLE,
    STALWART,
    STEALTH,
    WAR,
)

add = Section("greyjoy", GREYJOY)

add.character("Balon Greyjoy", 4, 4, "MP", UNIQUE, "King", NOBLE).says(
    "Response: After you win an unopposed challenge, this character gains 1 power. Once a round.",
    Response(wins(unopposed=True), claim_power(1, THIS), limit=ONCE_A_ROUND),
)
add.character("Euron Greyjoy", 5, 5, "MIP", UNIQUE, "Captain", WAR, STEALTH).says(
    "Response: After you win an unopposed challenge with this character, choose an opposing"
    " location with cost 1 or less. Take control of it.",
    Response(
        wins(unopposed=True, with_=THIS), take_control(choose(locations(opposing, cost_at_most(1))))
    ),
)
add.character("Asha Greyjoy", 3, 2, "MI", UNIQUE, "Captain", STEALTH).says(
    "Response: After you win an unopposed challenge with this character, draw 1 card.",
    Response(wins(unopposed=True, with_=THIS), draw()),
)
add.character("Theon Greyjoy", 2, 1, "MI", UNIQUE, "Lord").says(
    "This character gets +2 STR while it attacks alone.",
    Constant(gets_strength(2), condition=attacking(THIS) & count(attacking).equals(1)),
)
add.character("Aeron Damphair", 3, 2, "IP", UNIQUE, "Priest", HOLY).says(
    "Response: After a character of yours is saved, gain 1 power. Once a round.",
    Response(saved(characters(yours)), claim_power(), limit=ONCE_A_ROUND),
)
add.character("Qarl the Maid", 2, 3, "M", UNIQUE, "Raider").says(
    "Save: Discard a card from your hand to save this character from being killed. Once a round.",
    Save(THIS, cost=discard(some(in_hand())), limit=ONCE_A_ROUND),
)
add.character("Victarion", 4, 5, "MP", UNIQUE, "Captain", WAR, INTIMIDATE)
add.character("Dagmer Cleftjaw", 2, 2, "MP", UNIQUE, "Captain", STALWART)
add.character("Rodrik Harlaw", 2, 2, "IP", UNIQUE, "Lord", LEARNED, influence=1)
add.character("Grim Andrik", 3, 4, "M", UNIQUE, "Raider", WAR)
add.character("Drowned Man", 2, 1, "IP", "Priest", HOLY).says(
    "Save: Kneel this character to save a Raider or a Captain of yours from being killed.",
    Save(characters(yours, trait("Raider", "Captain")), cost=kneel()),
)
add.character("Shore Burners", 3, 3, "MP", "Raider").says(
    "Response: After you win an unopposed challenge with this character, the loser discards 1"
    " card at random.",
    Response(wins(unopposed=True, with_=THIS), discard_at_random(LOSER)),
)
add.character("Night Reaver", 1, 1, "M", "Raider", STEALTH)
add.character("Mine Thrall", 1, 1, "IP", "Ally")
add.character("Oarsmen", 2, 2, "MI", "Raider")
add.character("Iron Fleet", 4, 5, "MP", "Army", WAR, NO_ATTACHMENTS, initiative=2)

add.location("Lordsport", 1, "Town", LIMITED, gold=1, influence=1)
add.location("Pyke", 2, UNIQUE, "Castle").says(
    "A challenge that you win as the attacker by 3 or more STR counts as unopposed.",
    Constant(gets(stats.UNOPPOSED_BY, 3), YOU),
)
add.location("Longship", 2, "Ship").says(
    "Response: After you declare a challenge, kneel this location to choose a standing character"
    " of the defender with STR 2 or less. It cannot defend this challenge.",
    Response(
        challenge_declared(by=YOU),
        give(
            choose_opposing(controlled_by(DEFENDING_PLAYER), standing, strength_at_most(2)),
            gets(stats.CANNOT_DEFEND),
            CHALLENGE,
        ),
        cost=kneel(),
    ),
)
add.location("Nagga's Hill", 1, UNIQUE, "Shrine").says(
    "Save: Kneel this location and 1 influence to save a unique character of yours from being"
    " killed.",
    Save(characters(yours, unique), cost=(kneel(), kneel_influence(1))),
)

add.attachment("Boarding Axe", 1, "Weapon").says(
    "The bearer gets +1 STR and gains Stealth.",
    Constant(gets_strength(1) + gains(STEALTH), BEARER),
)
add.attachment("Kraken Helm", 1, "Armor").says(
    "The bearer gets +1 STR.",
    Constant(gets_strength(1), BEARER),
    "Save: Discard this attachment to save the bearer from being killed.",
    Save(BEARER, cost=discard()),
)

add.event("Sea Fog").says(
    "Challenges: Choose an opposing defending character with STR 3 or less. Remove it from the"
    " challenge.",
    Action(CHALLENGES, remove_from_challenge(choose_opposing(defending, strength_at_most(3)))),
)
add.event("Axe Dance").says(
    "Challenges: Choose a participant of yours. It gets +2 STR and gains Deadly this challenge.",
    Action(
        CHALLENGES, give(choose_yours(participating), gets_strength(2) + gains(DEADLY), CHALLENGE)
    ),
)
add.event("Kiss of Life").says(
    "Save: Save a character of yours from being killed. Then stand it.",
    Save(characters(yours), then=stand(SUBJECT)),
)
add.event("Paid in Iron").says(
    "Response: After you win an unopposed challenge, take 1 power from the loser's House and draw"
    " 1 card.",
    Response(wins(unopposed=True), (take_power(1, LOSER), draw())),
)
