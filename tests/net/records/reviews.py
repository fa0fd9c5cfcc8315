"""A short game with a known blunder, and a review of it that takes little time."""

from functools import cache

from got_tui.core.bots import decide
from got_tui.core.cards.catalog import built_in, starter_decks
from got_tui.core.engine.game import ENGINE_VERSION, Setup
from got_tui.core.model.commands import Answer, Concede
from got_tui.core.model.decisions import Prompt
from got_tui.net.protocol.messages import Deal, Player
from got_tui.net.records.match import Match
from got_tui.net.records.record import Dealt, Header, Played, TakenBack
from got_tui.net.records.replay import Replay
from got_tui.net.records.review import Effort, Review, work

QUICK = Effort(estimates=4, guesses=2, choices=24, doubts=2, trials=6)


@cache
def blundered(finished=True, solo=""):
    """Ann takes back a plot, marshals nothing in round 1, and concedes as round 3 begins."""
    decks = starter_decks()["stark"], starter_decks()["lannister"]
    players = Player("Ann", decks[0].house), Player("Bob", decks[1].house, "normal")
    setup = Setup.of("classic", decks, b"blunder", built_in())
    deal = Deal("abcdef012345", ENGINE_VERSION, "classic", players, solo=solo)
    header = Header(deal, decks, setup.faces)
    match, entries = Match(header, setup.seed), []

    def enter(act):
        attempt = match.attempt(act)
        entries.append(match.entry(attempt))
        match.accept(attempt)

    enter(Dealt(setup.seed))
    while match.game.round < 3:
        view = match.game.view(match.game.pending[0])
        asked = view.decision
        if (asked.seat, view.round, asked.prompt) == (0, 1, Prompt.MARSHAL):
            enter(Played(Answer(0, asked.number, (len(asked.options) - 1,))))
            continue
        enter(Played(decide("normal", view, built_in(), 0)))
        undone = any(isinstance(it.act, TakenBack) for it in entries)
        if (asked.seat, asked.prompt, undone) == (0, Prompt.PLOT, False):
            enter(TakenBack(0, ()))
    if finished:
        enter(Played(Concede(0)))
    return Replay(header, entries)


async def reviewed(replay, **options):
    review = Review(replay)
    await work(review, built_in, effort=QUICK, **options)
    return review
