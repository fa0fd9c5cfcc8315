"""House Targaryen burns its enemies' STR away, and arms its own with attachments."""

from got_tui.core import stats
from got_tui.core.abilities.board import kneel
from got_tui.core.abilities.choosing import choose
from got_tui.core.abilities.filters import attacking, participating, trait, with_attachment
from got_tui.core.abilities.flow import then
from got_tui.core.abilities.grammar import BEARER, THIS, YOU
from got_tui.core.abilities.kinds import Action, Constant, Response
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.measures import power_on
from got_tui.core.abilities.modifiers import burns, gains, gets, gets_strength
from got_tui.core.abilities.piles import draw, search
from got_tui.core.abilities.removal import return_to_hand
from got_tui.core.abilities.selectors import characters, in_pile, of_type, opposing
from got_tui.core.abilities.tokens import kneel_influence
from got_tui.core.abilities.triggers import (
    attacks,
    defends,
    discarded,
    enters_play,
    killed,
    played,
    wins,
)
from got_tui.core.cards.builtin.phrases import (
    ONCE_A_ROUND,
    boost,
    choose_opposing,
    choose_yours,
    on_opposing_character,
)
from got_tui.core.cards.builtin.section import UNIQUE, Section
from got_tui.core.terms import (
    ATTACHMENT,
    CHALLENGE,
    CHALLENGES,
    DISCARD,
    HOLY,
    LEARNED,
    LIMITED,
    MILITARY,
    NO_ATTACHMENTS,
    NOBLE,
    RENOWN,
    ROUND,
    STEALTH,
    TARGARYEN,
    WAR,
    Immunity,
    Keyword,
)

add = Section("targaryen", TARGARYEN)

add.character("Daenerys", 4, 3, "IP", UNIQUE, "Queen", NOBLE, RENOWN).says(
    "Response: After you play an attachment, draw 1 card. Once a round.",
    Response(played(of_type(ATTACHMENT), by=YOU), draw(), limit=ONCE_A_ROUND),
)
add.character("Khal Drogo", 3, 2, "MP", UNIQUE, "Dothraki", WAR, RENOWN).says(
    "This character gets +1 STR for each power on it.",
    Constant(gets_strength(power_on(THIS))),
)
add.character("Drogon", 5, 4, "MP", UNIQUE, "Dragon", NO_ATTACHMENTS).says(
    "Response: After this character attacks, choose an opposing character. It gets -1 STR and is"
    " killed at 0 STR this challenge.",
    Response(attacks(), give(choose_opposing(), burns(1), CHALLENGE)),
)
add.character("Viserion", 3, 2, "MP", UNIQUE, "Dragon", NO_ATTACHMENTS).says(
    "Response: After this character defends, choose an attacking character. It gets -2 STR this"
    " challenge.",
    Response(defends(), boost(choose_opposing(attacking), -2)),
)
add.character("Rhaegal", 4, 5, "MP", UNIQUE, "Dragon", Keyword.AMBUSH, NO_ATTACHMENTS)
add.character("Barristan Selmy", 3, 3, "MP", UNIQUE, "Knight", WAR).says(
    "This character cannot be bypassed by Stealth.",
    Constant(gets(stats.CANNOT_BE_BYPASSED)),
)
add.character("Daario Naharis", 2, 2, "MI", UNIQUE, "Sellsword").says(
    "This character gains Stealth and Renown while it bears an attachment.",
    Constant(gains(STEALTH, RENOWN), condition=with_attachment(THIS)),
)
add.character("Mirri Maz Duur", 3, 2, "IP", UNIQUE, "Priest", HOLY).says(
    "Response: After this character enters play, choose an opposing character. It gets -1 STR and"
    " is killed at 0 STR this round.",
    Response(enters_play(), give(choose_opposing(), burns(1), ROUND)),
)
add.character("Viserys", 1, 1, "P", UNIQUE, "King", NOBLE).says(
    "Response: After this character is killed, search your deck for an attachment. Put it into"
    " your hand.",
    Response(killed(), search(of_type(ATTACHMENT))),
)
add.character("Jorah Mormont", 2, 3, "MI", UNIQUE, "Knight", prized=1)
add.character("Illyrio Mopatis", 3, 2, "IP", UNIQUE, "Merchant", gold=1, influence=1)
add.character("Missandei", 1, 1, "I", UNIQUE, "Ally", LEARNED, influence=1)
add.character("Screamer", 2, 2, "MP", "Dothraki").says(
    "This character gets +1 STR while it bears an attachment.",
    Constant(gets_strength(1), condition=with_attachment(THIS)),
)
add.character("Freedman", 1, 1, "MP", "Ally")
add.character("Qarth Warlock", 2, 2, "IP", "Priest")
add.character("Unsullied", 4, 4, "MP", "Army", WAR, immune_to_opponents=(Immunity.EVENTS,))

add.location("Pentos Manse", 1, "Town", LIMITED, gold=1, influence=1)
add.location("Great Pyramid", 3, UNIQUE, "Castle", gold=2, influence=2)
add.location("Vaes Dothrak", 1, UNIQUE, "Town").says(
    "Response: After you win a challenge, kneel this location to choose an attachment in your"
    " discard pile. Put it into your hand.",
    Response(wins(), return_to_hand(choose(in_pile(DISCARD, of_type(ATTACHMENT)))), cost=kneel()),
)
add.location("Daznak's Pit", 2, UNIQUE, "Arena").says(
    "Challenges: Kneel this location to choose an opposing participant. It gets -2 STR this"
    " challenge.",
    Action(CHALLENGES, boost(choose_opposing(participating), -2), cost=kneel()),
)

add.attachment("Gilded Arakh", 1, "Weapon").says(
    "The bearer gets +2 STR and gains a military icon.",
    Constant(gets_strength(2) + gains(MILITARY), BEARER),
)
add.attachment("Stone Egg", 1, "Relic").says(
    "The bearer gets +1 STR.",
    Constant(gets_strength(1), BEARER),
    "Response: After this attachment is discarded from play, search your deck for a Dragon. Put"
    " it into your hand.",
    Response(discarded(), search(trait("Dragon"))),
)
add.attachment("Evening Shade", 2, "Condition").says(
    "Attach to an opposing character.",
    on_opposing_character(),
    "The bearer gets -1 STR, and its text is blank.",
    Constant(gets_strength(-1) + gets(stats.BLANK), BEARER),
)

add.event("Dragonflame").says(
    "Challenges: Kneel 2 influence to choose an opposing participant. It gets -3 STR and is"
    " killed at 0 STR this challenge.",
    Action(
        CHALLENGES,
        give(choose_opposing(participating), burns(3), CHALLENGE),
        cost=kneel_influence(2),
    ),
)
add.event("Field of Ash").says(
    "Challenges: Each opposing participant gets -1 STR and is killed at 0 STR this challenge.",
    Action(CHALLENGES, give(characters(opposing, participating), burns(1), CHALLENGE)),
)
add.event("Bride Gifts").says(
    "Challenges: Choose a participant of yours that bears an attachment. It gets +3 STR this"
    " challenge. Draw 1 card.",
    Action(CHALLENGES, then(boost(choose_yours(participating, with_attachment), 3), draw())),
)
