"""House Lannister has gold to spare, and wins by intrigue."""

from got_tui.core import stats
from got_tui.core.abilities.board import kneel, put_into_play, remove_from_challenge, take_control
from got_tui.core.abilities.choosing import CHOSEN, FOUND, choose, some
from got_tui.core.abilities.filters import (
    cost_at_most,
    crest,
    icon,
    participating,
    strength_at_most,
    unique,
)
from got_tui.core.abilities.grammar import BEARER, THIS
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import Action, Constant, Response
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.modifiers import gains, gets, gets_strength
from got_tui.core.abilities.piles import draw, look_at
from got_tui.core.abilities.removal import discard
from got_tui.core.abilities.selectors import (
    LOSER,
    OPPONENTS,
    characters,
    in_hand,
    in_pile,
    of_type,
    yours,
)
from got_tui.core.abilities.tokens import claim_power, kneel_influence, pay_gold, take_power
from got_tui.core.abilities.triggers import discarded_from, enters_play, wins
from got_tui.core.cards.builtin.phrases import (
    ONCE_A_ROUND,
    boost,
    choose_opposing,
    choose_yours,
    in_your_marshalling,
    on_opposing_character,
)
from got_tui.core.cards.builtin.section import UNIQUE, Section
from got_tui.core.terms import (
    CHALLENGES,
    CHARACTER,
    DEAD,
    DEADLY,
    EVENT,
    HAND,
    INTRIGUE,
    JOUST,
    LANNISTER,
    LEARNED,
    LIMITED,
    NO_ATTACHMENTS,
    NOBLE,
    RENOWN,
    ROUND,
    SHADOW,
    STEALTH,
    WAR,
)

add = Section("lannister", LANNISTER)

add.character("Tywin Lannister", 5, 5, "MIP", UNIQUE, "Lord", NOBLE, RENOWN).says(
    "Your marshalling: Pay 2 gold to choose an opposing character. Kneel it. Once a round.",
    in_your_marshalling(kneel(choose_opposing()), cost=pay_gold(2), limit=ONCE_A_ROUND),
)
add.character("Cersei Lannister", 4, 4, "IP", UNIQUE, "Queen", NOBLE).says(
    "Response: After you win an intrigue challenge with this character, take 1 power from the"
    " loser's House.",
    Response(wins(INTRIGUE, with_=THIS), take_power(1, LOSER)),
)
add.character("Tyrion Lannister", 3, 2, "IP", UNIQUE, "Lord", LEARNED, STEALTH).says(
    "Response: After a card is discarded from an opponent's hand, draw 1 card. Once a round.",
    Response(discarded_from(HAND, of=OPPONENTS), draw(), limit=ONCE_A_ROUND),
)
add.character("Jaime Lannister", 4, 4, "MP", UNIQUE, "Knight", WAR, JOUST, RENOWN)
add.character("King Joffrey", 2, 2, "P", UNIQUE, "King", NOBLE, RENOWN, prized=1)
add.character("Kevan Lannister", 3, 3, "MP", UNIQUE, "Knight", gold=1)
add.character("The Mountain", 4, 6, "M", UNIQUE, "Knight", WAR, DEADLY).says(
    "This character cannot defend.",
    Constant(gets(stats.CANNOT_DEFEND)),
)
add.character("The Hound", 3, 3, "MP", UNIQUE, "Guard", WAR).says(
    "Save: Kneel this character to save a Noble character of yours from being killed.",
    Save(characters(yours, crest(NOBLE)), cost=kneel()),
)
add.character("Bronn", 2, 2, "MI", UNIQUE, "Sellsword").says(
    "Your marshalling: Pay 1 gold to give this character +2 STR this round. Once a round.",
    in_your_marshalling(give(THIS, gets_strength(2), ROUND), cost=pay_gold(1), limit=ONCE_A_ROUND),
)
add.character("Pycelle", 2, 2, "IP", UNIQUE, "Maester", LEARNED).says(
    "Response: After this character enters play, choose an opponent. Look at their hand, and"
    " discard an event from it.",
    Response(
        enters_play(),
        (
            choose(OPPONENTS, word="look"),
            look_at(in_hand(of=CHOSEN)),
            discard(some(FOUND & of_type(EVENT))),
        ),
    ),
)
add.character("Qyburn", 3, 2, "I", UNIQUE, "Ally", SHADOW).says(
    "Response: After this character enters play, choose a non-unique character with cost 2 or"
    " less in your dead pile. Put it into play.",
    Response(
        enters_play(),
        put_into_play(choose(in_pile(DEAD, of_type(CHARACTER), ~unique, cost_at_most(2)))),
    ),
)
add.character("Cupbearer", 1, 1, "IP", "Ally")
add.character("Paid Informer", 1, 1, "I", "Spy", STEALTH)
add.character("Goldsmith", 2, 1, "IP", "Merchant", gold=1)
add.character("Red Cloaks", 2, 2, "MP", "Guard")
add.character("Crakehall Pikes", 4, 5, "MP", "Army", WAR, NO_ATTACHMENTS)

add.location("Lannisport Quay", 1, "Town", LIMITED, gold=1, influence=1)
add.location("Golden Tooth", 2, UNIQUE, "Castle", gold=2)
add.location("Casterly Rock", 2, UNIQUE, "Castle", gold=1).says(
    "Your marshalling: Pay 2 gold and kneel this location to draw 1 card.",
    in_your_marshalling(draw(), cost=(pay_gold(2), kneel())),
)
add.location("Black Cells", 2, UNIQUE, "Dungeon", SHADOW).says(
    "Response: After you win an intrigue challenge, kneel this location to choose an opposing"
    " character with STR 3 or less. Kneel it.",
    Response(wins(INTRIGUE), kneel(choose_opposing(strength_at_most(3))), cost=kneel()),
)

add.attachment("Lion Dagger", 1, "Weapon").says(
    "The bearer gets +2 STR and gains an intrigue icon.",
    Constant(gets_strength(2) + gains(INTRIGUE), BEARER),
)
add.attachment("Crushing Debt", 2, "Condition").says(
    "Attach to an opposing character.",
    on_opposing_character(),
    "The bearer cannot attack.",
    Constant(gets(stats.CANNOT_ATTACK), BEARER),
)

add.event("A Fat Purse").says(
    "Challenges: Kneel 1 influence to choose an opposing participant. Remove it from the"
    " challenge.",
    Action(
        CHALLENGES, remove_from_challenge(choose_opposing(participating)), cost=kneel_influence(1)
    ),
)
add.event("Quills and Ravens").says(
    "Challenges: Choose a participant of yours with an intrigue icon. It gets +3 STR this"
    " challenge.",
    Action(CHALLENGES, boost(choose_yours(participating, icon(INTRIGUE)), 3)),
)
add.event("A Better Offer").says(
    "Response: After you win an intrigue challenge by 2 or more STR, choose an opposing"
    " non-unique character with cost 2 or less. Take control of it.",
    Response(wins(INTRIGUE, by=2), take_control(choose_opposing(~unique, cost_at_most(2)))),
)
add.event("Debts Repaid").says(
    "Response: After you win an intrigue challenge, gain 1 power and draw 1 card.",
    Response(wins(INTRIGUE), (claim_power(), draw())),
)
