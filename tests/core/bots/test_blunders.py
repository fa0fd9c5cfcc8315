"""Positions that bots once played foolishly, each rebuilt from made-up cards of the same kind."""

from itertools import pairwise

import pytest

from got_tui.core.abilities.board import kneel, remove_from_challenge, stand
from got_tui.core.abilities.choosing import choose, some
from got_tui.core.abilities.discounts import discount_next
from got_tui.core.abilities.epic import epic_battle
from got_tui.core.abilities.filters import attacking, crest, defending, trait
from got_tui.core.abilities.grammar import BEARER, THIS
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import Action, Constant, Passive, Response
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.measures import count, total_initiative
from got_tui.core.abilities.modifiers import gets, gets_strength
from got_tui.core.abilities.moments import whenever
from got_tui.core.abilities.removal import discard, kill, return_to_hand
from got_tui.core.abilities.searching import search
from got_tui.core.abilities.selectors import characters, locations, opposing, yours
from got_tui.core.abilities.tokens import claim_power, gain_gold, pay_gold
from got_tui.core.abilities.triggers import played, when_revealed, wins
from got_tui.core.bots import playouts, rollout_policy
from got_tui.core.bots.candidates import candidates
from got_tui.core.bots.evaluation import chance_to_win
from got_tui.core.bots.memory import Memory
from got_tui.core.cards.vocabulary import Attaches, costs_less, draw, gains, killed, later
from got_tui.core.model.commands import Answer
from got_tui.core.model.events import ChallengeDeclared
from got_tui.core.stats import GOLD_BONUS, deeds
from got_tui.core.terms import (
    ANY_PHASE,
    ASIDE,
    CHALLENGE,
    CHALLENGES,
    DEADLY,
    MARSHALLING,
    MILITARY,
    PLAY,
    PLOT_PHASE,
    POWER,
    STANDING_PHASE,
    Crest,
)
from tests.core.bots.test_judgement import Bot, lord
from tests.core.play import (
    On,
    Side,
    attachment,
    card,
    character,
    event,
    location,
    plot,
    position,
    soldier,
)


@pytest.fixture(params=["normal", "hard"])
def bot(request):
    return Bot(request.param)


def scouts():
    blind = give(choose(defending), ((deeds.COUNT_STRENGTH, 1),), CHALLENGE)
    return location("scouts", Action(CHALLENGES, blind, cost=kneel()))


def test_a_playout_uses_an_ability_that_turns_the_challenge():
    game = position(stark=[soldier(1), scouts()], lannister=[soldier(12, title="army")])
    game.stark.attack(MILITARY, "soldier")
    game.lannister.defend("army")
    g = game.state
    while g.challenge:
        playouts.move(g)
    assert not g.characters[1]


def test_a_playout_saves_a_character_with_its_duplicate():
    game = position(stark=[soldier(3)], lannister=[On(lord(2, unique=True), duplicates=1)])
    game.stark.attack(MILITARY, "soldier")
    g = game.state
    while g.challenge:
        playouts.move(g)
    assert (len(g.characters[1]), g.original) == (1, {})


def marshalled(side, rival=()):
    g = position(MARSHALLING, stark=side, lannister=list(rival)).state
    while (g.round, g.phase) == (1, MARSHALLING):
        playouts.move(g)
    return g


@pytest.mark.parametrize("gold, left", [(2, []), (4, ["sea"])])
def test_a_playout_gives_up_a_card_for_a_discount_only_if_gold_is_short(gold, left):
    sea = location("sea", Action(MARSHALLING, discount_next(yours, 2), cost=discard()))
    g = marshalled(Side([sea], hand=[character("giant", 5, cost=4)], plot=plot(gold=gold)))
    assert [it.face.title for it in g.piles[PLAY][0]] == [*left, "giant"]


@pytest.mark.parametrize("gold, knelt", [(3, 0), (5, 1)])
def test_a_playout_spends_what_gold_is_left_on_an_ability(gold, knelt):
    bribe = Action(MARSHALLING, kneel(choose(characters(opposing))), cost=pay_gold(2))
    ours = Side([lord(1), location("vault", bribe)], hand=[lord(3, cost=3)], plot=plot(gold=gold))
    g = marshalled(ours, [soldier(2)])
    assert (len(g.characters[0]), len(g.kneeling)) == (2, knelt)


@pytest.mark.parametrize("in_sight, defenders", [([], ["army"]), ([scouts()], [])])
def test_it_wastes_no_army_on_a_defence_that_a_card_in_sight_undoes(in_sight, defenders):
    game = position(
        stark=[soldier(1), lord(2), *in_sight],
        lannister=Side([soldier(12, title="army"), On(lord(1, "page"), power=3, kneeling=True)]),
    )
    game.stark.attack(MILITARY, "soldier")
    game.pass_windows()
    assert Bot("master").answer(game) == defenders


def plague():
    return plot("plague", Passive(when_revealed, kill(characters())), gold=2, claim=0)


@pytest.mark.parametrize("ours, theirs, picked", [(0, 5, "plague"), (3, 3, "calm")])
def test_a_playout_clears_the_board_when_far_behind(ours, theirs, picked):
    game = position(
        PLOT_PHASE,
        stark=Side([character("ours", 3)] * ours, plots=[plot("calm", gold=5), plague()]),
        lannister=[character("theirs", 3)] * theirs,
    )
    (pick,) = rollout_policy.choose(game.state, 0)
    assert game.state.asks[0].values[pick].face.title == picked


@pytest.mark.parametrize("feared, kept", [([], False), ([plague()], True)])
def test_it_keeps_a_character_back_from_a_plot_that_will_clear_the_board(feared, kept):
    game = position(
        MARSHALLING,
        stark=Side(
            [character("host", 3)] * 4, hand=[character("heir", 3, cost=3)], plot=plot(gold=3)
        ),
        lannister=Side(plots=[plot("calm", gold=3), *feared]),
    )
    Bot("master", Memory(plots=tuple((1, it.id) for it in feared))).play(game, game.stark)
    assert ("heir" not in game.stark.in_play) == kept


def test_the_fear_of_such_a_plot_never_makes_a_larger_host_seem_worse():
    def chance(count):
        ours = [character("host", 3)] * count
        rival = Side([character("guard", 3)] * 2, plots=[plot("calm", gold=3), plague()])
        return chance_to_win(position(PLOT_PHASE, stark=ours, lannister=rival).state, 0)

    chances = [chance(count) for count in range(9)]
    assert all(more > fewer - 0.005 for fewer, more in pairwise(chances)), chances


def test_it_saves_a_healer_before_a_character_with_no_ability(bot):
    healer = character("healer", 1, Save(characters(yours), cost=kneel()), cost=2, icons=())
    game = position(
        stark=Side([soldier(3)], plot=plot(claim=2)), lannister=[lord(1, "page", cost=2), healer]
    )
    game.stark.attack(MILITARY, "soldier")
    bot.play(game, game.lannister)
    assert game.lannister.in_play == ["healer"]


def test_it_keeps_standing_the_character_that_an_event_must_kneel(bot):
    cost = kneel(some(characters(yours, crest(Crest.WAR))))
    boast = event("boast", Response(wins(unopposed=True), claim_power(3), cost=cost))
    captain = soldier(1, title="captain", crests=(Crest.WAR,))
    game = position(stark=Side([captain, soldier(2)], hand=[boast]), lannister=[lord(9)])
    bot.play(game, game.stark)
    assert "boast" in game.stark.discard_pile


def test_it_plays_no_character_that_sends_a_better_one_back(bot):
    merchant = character(
        "merchant", 3, Passive(played(), return_to_hand(choose(characters(yours)))), cost=3
    )
    hand = [character("queen", 4, cost=3), merchant, character("guard", 2, cost=3)]
    game = position(MARSHALLING, stark=Side(hand=hand, plot=plot(gold=6)))
    bot.play(game, game.stark)
    assert sorted(game.stark.in_play) == ["guard", "queen"]


def test_it_passes_a_response_that_would_only_harm_it(bot):
    game = position(stark=[soldier(3, Response(wins(), discard()))], lannister=[lord(4)])
    bot.play(game, game.stark)
    assert game.of_kind(ChallengeDeclared)
    assert game.stark.in_play == ["soldier"]


@pytest.mark.parametrize("initiative, played_out", [(1, False), (5, True)])
def test_it_plays_no_card_that_would_be_discarded_at_once(bot, initiative, played_out):
    host = character("host", 5, Passive(whenever(total_initiative() <= 2), discard()), cost=2)
    game = position(MARSHALLING, stark=Side(hand=[host], plot=plot(gold=2, initiative=initiative)))
    assert (bot.answer(game) == ["host"]) == played_out


def test_it_uses_two_discounts_for_a_card_that_one_would_not_buy(bot):
    market = location("market", Action(MARSHALLING, discount_next(yours, 1), cost=kneel()))
    hand = [character("giant", 5, cost=4)]
    game = position(MARSHALLING, stark=Side([market, market], hand=hand, plot=plot(gold=2)))
    bot.play(game, game.stark)
    assert "giant" in game.stark.in_play


def test_it_plays_a_discount_before_the_cards_that_it_would_cheapen(bot):
    port = location("port", Action(MARSHALLING, discount_next(yours, 2), cost=kneel()), cost=1)
    hand = [character("page", 1, cost=3), character("giant", 6, cost=4), port]
    game = position(MARSHALLING, stark=Side(hand=hand, plot=plot(gold=3)))
    bot.play(game, game.stark)
    assert sorted(game.stark.in_play) == ["giant", "port"]


def test_it_plays_a_free_location_even_as_it_keeps_characters_back():
    hand = [character("heir", 3, cost=3), location("farm", gold=1)]
    game = position(
        MARSHALLING,
        stark=Side([character("host", 3)] * 4, hand=hand, plot=plot(gold=3)),
        lannister=Side(plots=[plot("calm", gold=3), feared := plague()]),
    )
    Bot("master", Memory(plots=((1, feared.id),))).play(game, game.stark)
    assert game.stark.in_play == ["host"] * 4 + ["farm"]


@pytest.mark.parametrize("cost, weighed", [(kneel(), False), (discard(), True)])
def test_a_discount_that_costs_a_card_is_weighed_against_buying_nothing(cost, weighed):
    sea = location("sea", Action(MARSHALLING, discount_next(yours, 2), cost=cost))
    hand = [character("giant", 5, cost=4)]
    game = position(MARSHALLING, stark=Side([sea], hand=hand, plot=plot(gold=2)))
    assert list(candidates(game.state, 0, 8)) == [((0,),), ((1,),)][: 1 + weighed]


def test_it_gives_no_keyword_to_an_opponents_attacker(bot):
    arming = give(choose(attacking), gains(DEADLY), CHALLENGE), later(killed(), draw(), CHALLENGE)
    ship = location("ship", Action(CHALLENGES, arming, cost=kneel()))
    game = position(stark=[soldier(3)], lannister=[ship, lord(1)])
    game.stark.attack(MILITARY, "soldier")
    assert list(candidates(game.state, 1, 8)) == [((1,),)]
    assert bot.answer(game) == ["pass"]


def test_it_takes_a_free_response_before_it_weighs_an_event():
    ambush = event("ambush", Response(wins(), kill(choose(characters()))))
    game = position(
        stark=Side([soldier(3, Response(wins(), claim_power(1)))], hand=[ambush]),
        lannister=[lord(9), lord(9)],
    )
    game.stark.attack(MILITARY, "soldier")
    Bot("normal").play(game, game.lannister)
    assert Bot("master").answer(game) == ["soldier"]


@pytest.mark.parametrize("theirs, picked", [([], "guard"), ([location("mine")], "raider")])
def test_it_keeps_back_a_raider_who_could_only_burn_its_own_location(bot, theirs, picked):
    raider = character("raider", 3, Passive(played(), discard(choose(locations()))), cost=3)
    hand = [raider, character("guard", 2, cost=3)]
    game = position(
        MARSHALLING,
        stark=Side([location("farm", gold=1)], hand=hand, plot=plot(gold=2)),
        lannister=theirs,
    )
    assert bot.answer(game) == [picked]


def test_it_searches_no_target_on_its_own_side_for_a_harm():
    sting = event("sting", Action(CHALLENGES, give(choose(characters()), gets_strength(-1))))
    game = position(stark=Side([soldier(2)], hand=[sting]), lannister=[lord(2), lord(3)])
    game.apply(Answer(0, game.asked.number, (0,)))
    cards = game.state.asks[0].values
    assert [cards[at].face.title for ((at,),) in candidates(game.state, 0, 8)] == ["lord"] * 2


def test_it_defends_the_challenge_that_an_agenda_would_turn_into_the_game(bot):
    siege = card("siege", "agenda", Response(wins(MILITARY), claim_power(2)))
    game = position(
        stark=Side([soldier(3), lord(3)], agendas=[siege], power=13),
        lannister=Side([character("guard", 4), character("page", 0, icons=())], power=1),
    )
    game.stark.attack(MILITARY, "soldier")
    assert bot.answer(game) == ["guard"]


def test_it_pulls_no_attacker_out_of_a_challenge_before_the_defenders_are_known():
    scout = character("scout", 2, Action(CHALLENGES, remove_from_challenge(THIS), cost=stand()))
    game = position(stark=[scout], lannister=[soldier(3)])
    game.stark.attack(MILITARY, "scout")
    assert Bot("normal").answer(game) == ["pass"]


def test_it_kneels_nobody_for_a_trifle_once_all_have_stood(bot):
    miner = character("miner", 3, Action(ANY_PHASE, gain_gold(2), cost=kneel()))
    game = position(STANDING_PHASE, stark=[miner])
    assert bot.answer(game) == ["pass"]


def test_a_playout_does_not_send_its_own_character_home():
    wolf = character("wolf", 3, Action(ANY_PHASE, return_to_hand(THIS)))
    g = position(stark=[wolf]).state
    assert g.asks[0].values[rollout_policy.choose(g, 0)[0]] is None


@pytest.mark.parametrize("ours, theirs, played_out", [(4, 1, True), (1, 4, False)])
def test_it_calls_an_epic_battle_when_it_has_the_larger_host(ours, theirs, played_out):
    battle = event("battle", Action(PLOT_PHASE, epic_battle(MILITARY)))
    game = position(
        PLOT_PHASE, stark=Side([soldier(3)] * ours, hand=[battle]), lannister=[soldier(3)] * theirs
    )
    assert (Bot("normal").answer(game) == ["battle"]) == played_out


def test_it_sets_aside_the_cards_that_it_may_fetch_later(bot):
    links = [attachment(f"link {it}", traits=("Link",)) for it in range(3)]
    stock = Passive(played(), search(trait("Link"), to=ASIDE, count=3))
    game = position(MARSHALLING, stark=Side(hand=[location("forge", stock)], deck=links))
    bot.play(game, game.stark)
    assert len(game.state.piles[ASIDE][0]) == 3


def test_it_puts_a_harmful_attachment_on_an_opponents_card(bot):
    ruin = attachment("ruin", Attaches(locations()), Constant(gets(GOLD_BONUS, -1), BEARER))
    game = position(
        MARSHALLING, stark=Side([location("farm")], hand=[ruin]), lannister=[location("mine")]
    )
    bot.play(game, game.stark)
    assert [it.face.title for it in game.state.bearer.values()] == ["mine"]


def test_it_gives_up_a_small_character_before_a_great_one_that_came_cheap(bot):
    council = character("council", 5, costs_less(count(characters(yours))), icons=(POWER,), cost=5)
    game = position(stark=[soldier(3)], lannister=[council, lord(4, "page")])
    game.stark.attack(MILITARY, "soldier")
    bot.play(game, game.lannister)
    assert game.lannister.in_play == ["council"]


@pytest.mark.parametrize("leader", ["lannister", "greyjoy", "martell"])
def test_at_four_seats_it_attacks_the_leader_though_the_others_lie_open(bot, leader):
    rivals = {name: Side(power=6) for name in ("lannister", "greyjoy", "martell")}
    rivals[leader] = Side([soldier(6), lord(3)], power=11)
    game = position(stark=Side([lord(5), soldier(3)], power=4), **rivals)
    bot.play(game, game.stark)
    assert game.of_kind(ChallengeDeclared)[0].defender == getattr(game, leader).seat
