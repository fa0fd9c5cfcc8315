from got_tui.core.abilities.kinds import Action
from got_tui.core.abilities.piles import draw
from got_tui.core.abilities.removal import put_into
from got_tui.core.abilities.selectors import top_of
from got_tui.core.terms import CHALLENGES, DRAW_PHASE, HAND, PLOT_PHASE
from tests.core.play import FILLER, Side, event, position, soldier


def test_each_player_draws_two_or_what_is_left_and_plays_on():
    game = position(DRAW_PHASE, stark=[], lannister=Side(deck=[FILLER], discard=[FILLER]))
    assert (len(game.stark.hand), len(game.lannister.hand)) == (2, 1)
    game.play_until(PLOT_PHASE, round=3)
    assert (len(game.lannister.hand), game.lannister.deck, game.game.outcome) == (1, [], None)


def test_effects_draw_three_cards_a_round_but_other_ways_to_the_hand_do_not_count():
    study = event("study", Action(CHALLENGES, draw(2)))
    fetch = event("fetch", Action(CHALLENGES, put_into(HAND, top_of())))
    game = position(DRAW_PHASE, stark=Side([soldier()], hand=[study, study, study, fetch]))
    game.stark.use("study")
    game.stark.use("study")
    assert game.stark.hand.count("filler") == 2 + 3
    assert not game.stark.can_use("study")
    game.stark.use("fetch")
    assert game.stark.hand.count("filler") == 6


def test_there_is_no_hand_limit():
    game = position(DRAW_PHASE, stark=Side(hand=[FILLER] * 20))
    assert (game.game.round, len(game.stark.hand)) == (2, 22)
