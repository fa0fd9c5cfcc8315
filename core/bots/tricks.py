"""When an action is worth taking, judged at a glance from its declaration."""

from msgspec.structs import replace

from got_tui.core.bots.appraisal import Appraisal, appraise
from got_tui.core.model.views import Forecast
from got_tui.core.rules.round.resolution import standing
from got_tui.core.rules.timing.offering import is_blanked, uses_tally, within_limits
from got_tui.core.state.card import Card
from got_tui.core.state.occurrences import IN_DANGER, WON_CHALLENGE, Occurrence
from got_tui.core.state.records import Challenge, Use
from got_tui.core.state.state import State
from got_tui.core.state.values import strength
from got_tui.core.terms import (
    ANY_PHASE,
    CHALLENGES,
    HAND,
    MARSHALLING,
    PLAY,
    STANDING_PHASE,
    TAXATION,
)

AFTER_STANDING = (STANDING_PHASE, TAXATION)  # what kneels now stays down for all the next round
_FOR_GOLD = frozenset(("discount", "gain_gold"))
_BEFORE_A_CHALLENGE = frozenset(("kneel", "stand", "help", "hinder", "strengthen", "weaken"))
_A_CHARACTER = 3  # the STR that joining or leaving a challenge is taken to be worth


def timely(g: State, seat: int, uses: list[Use]) -> list[Use]:
    """Those of these actions whose moment this is."""
    found: list[Use] = []
    tricks: list[Use] = []
    for use in uses:
        it = appraise(use.ability)
        if it.kneels and g.phase in AFTER_STANDING:
            continue
        if it.burns and victims(g, use, it):
            found.append(use)
        elif g.phase != MARSHALLING and (it.boost or it.removes or it.joins):
            tricks.append(use)
        elif _suits(g, seat, use, it):
            found.append(use)
    challenge = g.challenge
    if tricks and challenge and challenge.defended:
        found += _turning(g, seat, challenge, tricks)
    return found


def victims(g: State, use: Use, it: Appraisal) -> list[Card]:
    """The opponents' characters that it could weaken to death."""
    target = use.ability.target
    cards = target.candidates(g, use) if target else g.challenge.participants if g.challenge else ()
    return [c for c in cards if g.controller[c] != use.you and strength(g, c) <= it.boost]


def _suits(g: State, seat: int, use: Use, it: Appraisal) -> bool:
    word = use.ability.effect.word
    if word in _FOR_GOLD:
        return g.phase == MARSHALLING and g.active == seat
    if it.net <= 0.1:
        return False
    if word not in _BEFORE_A_CHALLENGE:
        if g.phase == MARSHALLING and it.net < 0.5 and _kneels_a_character(g, use, it):
            return False
        return word in ("kill", "draw") or uses_tally(use) not in g.tallies
    if g.phase == MARSHALLING:
        return word == "kneel" and (g.active == seat or use.ability.keys[0] == MARSHALLING)
    if g.phase != CHALLENGES or word in ("kneel", "stand"):
        return g.phase == CHALLENGES and not g.challenge
    # A gift of an icon or a keyword is not worth a character's own part in the round.
    idle = not it.kneels or use.card not in g.characters[seat]
    return idle and uses_tally(use) not in g.tallies


def _kneels_a_character(g: State, use: Use, it: Appraisal) -> bool:
    return any(card in g.characters[use.you] for cost in it.kneels for card in cost.select(g, use))


def _turning(g: State, seat: int, challenge: Challenge, tricks: list[Use]) -> list[Use]:
    """The tricks that together win the challenge, or one in play that leaves it unopposed."""
    attacks = seat == challenge.attacker
    if challenge.result or not (attacks or seat == challenge.defender):
        return []
    result = standing(g, challenge)
    ours, theirs = challenge.attackers, challenge.defenders
    if not attacks:
        ours, theirs = theirs, ours
    if result.winner == seat:
        if not attacks or result.unopposed or len(theirs) > 1:
            return []
        return [it for it in tricks if appraise(it.ability).removes and g.zone[it.card] == PLAY]
    swings = {use: _swing(g, use, ours, theirs) for use in tricks}
    need = abs(result.attack - result.defence) + (not attacks)
    enough = [use for use in tricks if swings[use] >= need]
    if not enough and sum(swings.values()) >= need:
        enough = [use for use in tricks if swings[use]]
    return sorted(enough, key=lambda use: g.zone[use.card] == HAND)


def _swing(g: State, use: Use, ours: tuple[Card, ...], theirs: tuple[Card, ...]) -> int:
    it, target = appraise(use.ability), use.ability.target
    if it.joins:
        cards = target.candidates(g, use) if target else (use.card,)
        return max([strength(g, c) for c in cards if g.controller[c] == use.you], default=0)
    if not ours:
        return 0
    side = theirs if it.removes or use.ability.effect.word == "weaken" else ours
    cards = [card for card in target.candidates(g, use) if card in side] if target else side
    if it.removes:
        return max([strength(g, card) for card in cards], default=0)
    return it.boost * (len(cards) if it.everyone else min(len(cards), 1))


def in_reserve(g: State, seat: int) -> tuple[int, int, int]:
    """The STR that tricks could add: the seat's in play, the seat's in hand, and its rivals'."""
    ours = held = theirs = 0
    for use in g.actions.get(CHALLENGES, ()) + g.actions.get(ANY_PHASE, ()):
        it = appraise(use.ability)
        if use.card not in g.kneeling and (size := it.boost or _A_CHARACTER * it.removes):
            if g.zone[use.card] != PLAY:
                held += size * (use.you == seat)
            elif use.you == seat:
                ours += size
            else:
                theirs += size
    return ours, held, theirs


def rewards(g: State, seat: int, moment: str) -> tuple[float, float]:
    """What abilities may make of this: the seat's, and those that its rivals have in play."""
    ours = theirs = 0.0
    for use in g.responses.get(moment, ()) + g.passives.get(moment, ()):
        if use.you == seat:
            ours += appraise(use.ability).net
        elif g.zone[use.card] == PLAY:
            theirs += appraise(use.ability).net
    return ours, theirs


def spoils(g: State, challenge: Challenge, result: Forecast, viewer: int | None) -> list[Appraisal]:
    """The abilities that this win would set off for the winner, but in no hand but `viewer`'s."""
    waiting = g.responses.get(WON_CHALLENGE, ()) + g.passives.get(WON_CHALLENGE, ())
    uses = [it for it in waiting if it.you == result.winner]
    if result.winner != viewer:
        uses = [it for it in uses if g.zone[it.card] != HAND]
    if not uses:
        return []
    cause = Occurrence(WON_CHALLENGE, None, result.winner, challenge.icon)
    before, g.challenge = g.challenge, replace(challenge, result=result)
    found = [
        appraise(use.ability)
        for use in [replace(it, cause=cause) for it in uses]
        if use.ability.trigger.matches(g, use, cause)
        and use.ability.applies(g, use)
        and within_limits(g, use)
        and not is_blanked(g, use)
    ]
    g.challenge = before
    return found


def duties(g: State, seat: int) -> dict[Card, float]:
    """What is given up by kneeling a character that an ability's cost would kneel."""
    found: dict[Card, float] = {}
    for use in g.responses.get(WON_CHALLENGE, ()) + g.responses.get(IN_DANGER, ()):
        if use.you == seat and (it := appraise(use.ability)).kneels:
            for cards in it.kneels:
                able = [card for card in cards.select(g, use) if card not in g.kneeling]
                for card in able:
                    found[card] = found.get(card, 0.0) + 0.5 * it.net / len(able) ** 2
    return found
