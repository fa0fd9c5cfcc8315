"""What a bot remembers, what it reads from a declaration, and the estimates that it gives."""

from random import Random

import pytest

from got_tui.core.abilities.board import kneel
from got_tui.core.abilities.choosing import choose
from got_tui.core.abilities.kinds import Action, Passive, Response
from got_tui.core.abilities.removal import discard, kill, return_to_hand
from got_tui.core.abilities.selectors import characters, opposing, yours
from got_tui.core.abilities.tokens import claim_power
from got_tui.core.abilities.triggers import wins
from got_tui.core.bots import weights
from got_tui.core.bots.appraisal import appraise
from got_tui.core.bots.estimates import chance, score
from got_tui.core.bots.fighting import attacks
from got_tui.core.bots.guessing import Guesser
from got_tui.core.bots.memory import Memory, recall
from got_tui.core.bots.scoring import OUTPUT_SCALE, UNIT_SCALE, scorer
from got_tui.core.engine.game import Game
from got_tui.core.model.events import Moved, Revealed
from got_tui.core.model.refs import SPECTATOR, Ref
from got_tui.core.model.secrecy import only
from got_tui.core.terms import CHALLENGES, DECK, DISCARD, HAND, MILITARY
from tests.core.bots.test_judgement import lord
from tests.core.play import Side, event, position, soldier


def test_a_card_that_went_back_to_a_hand_is_there_in_every_guess():
    rout = event("rout", Action(CHALLENGES, return_to_hand(choose(characters(opposing)))))
    game = position(
        stark=Side([soldier(1)], hand=[rout]), lannister=Side([lord(5)], hand=[soldier(2)])
    )
    game.stark.use("rout")
    game.pass_windows()

    def guessed(memory):
        guesser = Guesser(game.stark.view, game.pool, Random(0), memory)
        hands = [guesser.world().piles[HAND][1] for _ in range(8)]
        assert {len(hand) for hand in hands} == {2}
        return sum(any(card.face.title == "lord" for card in hand) for hand in hands)

    assert guessed(recall(game.events, 0)) == 8
    assert guessed(None) < 4


def test_it_remembers_only_what_its_seat_saw_and_forgets_what_has_left():
    def card(name, *seats):
        return Ref(1, name, 1, sum({only(seat) for seat in seats}))

    log = [
        Moved(card("secret", 1), DECK, HAND),
        Revealed(1, (Ref(2, "kept", 1), Ref(3, "lost", 1)), HAND),
        Revealed(1, (card("for another", 2),), HAND, 2),
        Moved(Ref(3, "lost", 1), HAND, DISCARD),
    ]
    assert recall(log, 0) == recall(Game.shown(log, 0), 0) == Memory(held=((1, "kept"),))
    assert (1, "for another") in recall(log, 2).held


@pytest.mark.parametrize(
    "better, worse",
    [
        (Response(wins(), claim_power(2)), Response(wins(), claim_power(1))),
        (
            Action(CHALLENGES, kill(choose(characters(opposing)))),
            Action(CHALLENGES, kneel(choose(characters(opposing)))),
        ),
        (Response(wins(), claim_power(2)), Response(wins(), claim_power(2), cost=discard())),
    ],
)
def test_an_ability_is_worth_what_it_does(better, worse):
    assert appraise(better).lasting > appraise(worse).lasting > 0


def test_a_compulsory_harm_is_a_drawback():
    assert appraise(Passive(wins(), kill(choose(characters(yours))))).lasting < 0


@pytest.mark.parametrize("name, others", [("attacks", {}), ("melee-attacks", {"greyjoy": []})])
def test_the_scorer_is_the_net_that_its_weights_spell_out(name, others):
    g = position(stark=[soldier(3), soldier(1)], lannister=[soldier(2)], **others).state
    net = scorer("attacks", bool(others))
    lines = [list(map(int, line.split())) for line in weights.TABLES[name].strip().splitlines()]
    output, biases, *rows = lines
    for attack in attacks(g, 0, [(MILITARY, 1)]):
        units = [
            bias + sum(x * row[at] for x, row in zip(attack.inputs, rows, strict=True))
            for at, bias in enumerate(biases)
        ]
        plain = sum(by * max(unit, 0) for by, unit in zip(output, units, strict=True))
        assert net.score(net.total(attack.inputs)) == plain / UNIT_SCALE / OUTPUT_SCALE


def test_the_seat_that_is_ahead_has_the_better_chance_whoever_is_to_move():
    game = position(stark=Side([lord(1)], power=2), lannister=Side([lord(5), soldier(4)], power=9))
    behind, ahead = (chance(game.game.view(seat), game.pool, 0, 2) for seat in (0, 1))
    assert behind < 0.25 < 0.75 < ahead
    with pytest.raises(ValueError, match="only a seat"):
        chance(game.game.view(SPECTATOR), game.pool, 0)


def test_a_blunder_is_scored_beside_the_best_answer():
    game = position(stark=Side([lord(3)], power=14), lannister=Side([soldier(4)], power=14))
    view = game.stark.view
    stop = (len(view.decision.options) - 1,)
    best, worst = score(view, game.pool, 0, [stop], most=1, guesses=2)
    assert (best.picks, best.then, best.chance) == ((0,), (0,), 1)
    assert (worst.picks, worst.chance) == (stop, 0)
    with pytest.raises(ValueError, match="no legal answer"):
        score(view, game.pool, 0, [(9,)])
