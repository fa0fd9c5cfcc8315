"""Positions with a plainly right move, made of cards that no bot has seen before."""

from dataclasses import dataclass

import pytest

from got_tui.core.abilities.board import kneel, stand
from got_tui.core.abilities.choosing import choose
from got_tui.core.abilities.filters import participating
from got_tui.core.abilities.grammar import BEARER, THIS
from got_tui.core.abilities.interrupts import Save
from got_tui.core.abilities.kinds import Action, Constant, Passive
from got_tui.core.abilities.lasting import give
from got_tui.core.abilities.modifiers import gets_strength
from got_tui.core.abilities.naming import name_a_card
from got_tui.core.abilities.removal import kill
from got_tui.core.abilities.selectors import characters
from got_tui.core.abilities.triggers import when_revealed
from got_tui.core.bots import LEVELS, decide, hint
from got_tui.core.bots.memory import Memory
from got_tui.core.bots.rollout_policy import MOST_USES
from got_tui.core.model.decisions import Prompt
from got_tui.core.model.events import AbilityUsed, ChallengeDeclared
from got_tui.core.terms import (
    CHALLENGES,
    ICONS,
    MARSHALLING,
    MILITARY,
    PLOT_PHASE,
    POWER,
    STEALTH,
)
from tests.core.play import (
    On,
    Side,
    attachment,
    character,
    event,
    location,
    maester,
    plot,
    position,
    soldier,
)

BUDGET = 60


@dataclass
class Bot:
    level: str
    memory: Memory | None = None

    def answer(self, game):
        """Answer the pending decision, and name what was picked."""
        decision = game.asked
        answer = decide(
            self.level, game.game.view(decision.seat), game.pool, 0, BUDGET, self.memory
        )
        game.apply(answer)
        options = [decision.options[pick] for pick in answer.picks]
        return [game.pool[it.card.id].title if it.card else it.word or it.act for it in options]

    def play(self, game, player):
        """Go on while it is this player's decision, in this phase."""
        phase = game.phase, game.state.round
        while game.asked and game.asked.seat == player.seat:
            if (game.phase, game.state.round) != phase:
                break
            self.answer(game)


@pytest.fixture(params=["normal", "master"])
def bot(request):
    return Bot(request.param)


def reason(game):
    return hint(game.game.view(game.asked.seat), game.pool, 0, BUDGET).reason


def lord(strength, title="lord", **printed):
    return character(title, strength, icons=(POWER,), **printed)


def test_it_makes_the_challenge_that_wins_the_game(bot):
    game = position(
        stark=Side([character("knight", 3)], power=14),
        lannister=Side([soldier(5), maester(5), lord(2)], power=5),
    )
    assert reason(game) == "wins_game"
    assert bot.answer(game) == [POWER]


def test_it_keeps_a_defender_back(bot):
    game = position(stark=Side([lord(4)], power=3), lannister=Side([lord(3)], power=14))
    assert reason(game) == "keep_defenders"
    assert bot.answer(game) == ["pass"]


def test_it_counts_dominance(bot):
    game = position(
        stark=[character("guard", 3, icons=())],
        lannister=Side([maester(4), maester(1, title="spy")]),
    )
    bot.play(game, game.lannister)
    assert [it.strength for it in game.of_kind(ChallengeDeclared)] == [1]
    assert game.lannister.power == 2


def test_it_defends_to_deny_the_last_power(bot):
    game = position(stark=Side([maester(5)], power=14), lannister=[maester(1), soldier(1)])
    game.stark.attack("intrigue", "maester")
    assert reason(game) == "stops_win"
    assert bot.answer(game) == ["maester"]


def test_it_wins_a_defence_with_no_more_than_it_needs(bot):
    game = position(
        stark=[soldier(2), soldier(4, title="sentry")],
        lannister=[soldier(3, title="guard"), character("lord", 6)],
    )
    game.stark.attack(MILITARY, "soldier")
    assert reason(game) == "wins_defence"
    assert bot.answer(game) == ["guard"]


def test_it_bypasses_the_defender_that_matters(bot):
    game = position(
        stark=[soldier(2, keywords=(STEALTH,))], lannister=[soldier(1), soldier(4, title="giant")]
    )
    game.stark.attack(MILITARY, "soldier")
    assert bot.answer(game) == ["giant"]


def test_it_gives_up_the_character_it_will_miss_least(bot):
    game = position(
        stark=[soldier(2)], lannister=[On(maester(1), power=3), lord(5), lord(1, "page")]
    )
    game.stark.attack(MILITARY, "soldier")
    assert reason(game) == "least_loss"
    assert bot.answer(game) == ["page"]


def charge():
    return event("charge", Action(CHALLENGES, give(choose(participating), gets_strength(3))))


@pytest.mark.parametrize("defence, played", [(4, True), (1, False), (9, False)])
def test_it_plays_an_event_only_when_that_turns_the_challenge(bot, defence, played):
    game = position(
        stark=Side([lord(2)], hand=[charge()]), lannister=Side([lord(defence, "rival")], power=12)
    )
    game.stark.attack(POWER, "lord")
    game.lannister.defend("rival")
    assert reason(game) == ("turns_challenge" if played else "wait")
    bot.play(game, game.stark)
    assert ("charge" in game.stark.discard_pile) == played
    assert game.lannister.power == (11 if defence < 9 else 12)


def test_it_holds_an_event_until_the_defenders_are_known(bot):
    game = position(stark=Side([lord(2)], hand=[charge()]), lannister=[lord(4, "rival")])
    game.stark.attack(POWER, "lord")
    assert bot.answer(game) == ["pass"]


def test_it_kills_their_best_and_never_its_own(bot):
    murder = event("murder", Action(CHALLENGES, kill(choose(characters()))))
    game = position(stark=Side([soldier(1)], hand=[murder]), lannister=[lord(6), maester(1)])
    bot.play(game, game.stark)
    assert "lord" in game.lannister.dead_pile
    alone = position(stark=Side([soldier(1)], hand=[murder]))
    bot.play(alone, alone.stark)
    assert alone.stark.in_play == ["soldier"]


def test_it_saves_its_own_character_and_not_an_opponents(bot):
    def mercy():
        return [event("mercy", Save(characters()))]

    game = position(stark=Side([soldier(2)], hand=mercy()), lannister=Side([lord(5)], hand=mercy()))
    game.stark.attack(MILITARY, "soldier")
    said = {}
    while game.asked.prompt == Prompt.SAVE_OR_CANCEL:
        seat = game.asked.seat
        said[seat] = bot.answer(game)
    assert said == {0: ["pass"], 1: ["mercy"]}


@pytest.mark.parametrize("amount, bearer", [(2, "stark"), (-2, "lannister")])
def test_it_knows_whose_character_an_attachment_is_for(bot, amount, bearer):
    gift = attachment("gift", Constant(gets_strength(amount), BEARER), cost=1)
    game = position(
        MARSHALLING,
        stark=Side([soldier(3)], hand=[gift], plot=plot(gold=1)),
        lannister=[soldier(3)],
    )
    bot.play(game, game.stark)
    assert getattr(game, bearer)["soldier"].attachments == ["gift"]


def test_it_spends_its_gold_on_the_best_basket(bot):
    hand = [character("big", 3, cost=4), *[character(it, 3, cost=3) for it in ("one", "two")]]
    game = position(MARSHALLING, stark=Side(hand=hand, plot=plot(gold=6)))
    assert reason(game) == "strength"
    bot.play(game, game.stark)
    assert sorted(game.stark.in_play) == ["one", "two"]


@pytest.mark.parametrize("ours, theirs, wanted", [(0, 4, True), (4, 0, False)])
def test_it_picks_a_plot_for_the_position(bot, ours, theirs, wanted):
    plague = plot("plague", Passive(when_revealed, kill(characters())), gold=2)
    game = position(
        PLOT_PHASE,
        stark=Side([character("ours", 3)] * ours, plots=[plot("calm", gold=3), plague]),
        lannister=[character("theirs", 3)] * theirs,
    )
    assert (bot.answer(game) == ["plague"]) == wanted


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize(
    "effect, cost",
    [(give(THIS, gets_strength(1)), ()), (stand(), ()), (kneel(), ()), (stand(), kneel())],
)
def test_a_free_ability_is_no_loop(level, effect, cost):
    toy = character("toy", 2, Action(CHALLENGES, effect, cost=cost), icons=ICONS)
    game = position(stark=[toy], lannister=[character("rival", 3)])
    while game.phase == CHALLENGES and game.state.active == 0:
        Bot(level).answer(game)
    assert len(game.of_kind(AbilityUsed)) <= MOST_USES


@pytest.mark.parametrize("level", LEVELS)
def test_it_names_a_card_that_exists(level):
    seer = location("seer", Action(CHALLENGES, name_a_card(), cost=kneel()))
    game = position(stark=[seer], lannister=Side(hand=[soldier()]))
    game.stark.use("seer")
    answer = decide(level, game.stark.view, game.pool, 0)
    assert answer.name in {face.title for face in game.pool.values()}
    game.apply(answer)
