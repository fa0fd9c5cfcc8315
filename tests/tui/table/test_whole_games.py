"""Whole games on the real engine, through nothing but the screen's own input."""

import os
import random
from collections import Counter

import pytest
from textual import events

from got_tui.core.bots import decide
from got_tui.tui.table.canvas import Target
from tests.tui.table.sitting import local_game, seated

MONKEY_STEPS = int(os.environ.get("MONKEY_STEPS", "250"))
MONKEY_SEEDS = int(os.environ.get("MONKEY_SEEDS", "3"))


async def by_keys(arya, picking, picks):
    for pick in picks:
        await arya.press("space" if pick == picking.passing else picking.labels[pick])
    if picking.several or (arya.board.sheet and arya.board.sheet.kind == "turn"):
        await arya.press("enter")


async def click_on(arya, target):
    spot = arya.board.canvas.spots[target]
    await arya.click_at(spot.x + spot.width // 2, spot.y)


async def click_main_button(arya):
    sheet = arya.board.sheet
    buttons = sheet.buttons if sheet else arya.board.footer.buttons
    place = next(place for place, button in enumerate(buttons) if button.main)
    await click_on(arya, Target("reply" if sheet else "button", place))


async def by_mouse(arya, picking, picks):
    for pick in picks:
        if pick == picking.passing:
            await click_main_button(arya)
            continue
        for turn in range(20):
            if target := arya.board.target_of(pick):
                break
            more = [spot for spot in arya.board.canvas.spots if spot.kind == "more"]
            await click_on(arya, more[turn % len(more)])
        await click_on(arya, target)
    if picking.several or (arya.board.sheet and arya.board.sheet.kind == "turn"):
        await click_main_button(arya)


async def play_out(arya, hands):
    """A bot says what to answer, and the test checks that this is what the input sent."""
    table, prompts = arya.table, Counter()
    while True:
        await arya.until(lambda: table.answering or arya.board.sheet)
        if arya.scene.view.outcome:
            return prompts
        if arya.board.sheet:
            assert arya.board.sheet.kind == "cover"
            await arya.press("enter")
            continue
        # A bot's answer to a shared decision would move the cards between aiming and clicking.
        await arya.until(lambda: set(arya.scene.view.waiting_for) <= {arya.scene.you})
        client, picking, sent = table.client, table.answering.picking, []
        wanted = decide("normal", client.view, client.faces, picking.decision.number)
        client.send = lambda command, c=client, s=sent: (
            # The table puts twin plots in order unasked.
            (s and c.decision.prompt == "order") or s.append(command),
            type(c).send(c, command),
        )
        await hands(arya, picking, wanted.picks)
        assert [set(answer.picks) for answer in sent] == [set(wanted.picks)], arya.text
        prompts[picking.decision.prompt] += 1


async def test_a_game_by_keys_alone_and_a_rematch():
    async with local_game("easy") as game, seated(game.client) as arya:
        prompts = await play_out(arya, by_keys)
        assert {"setup", "plot", "marshal", "challenge", "attackers"} <= set(prompts)
        assert "Power by round" in arya.text
        await arya.press("r")
        await arya.until(lambda: arya.left)
        assert arya.left == "rematch"


async def test_a_game_of_three_by_mouse_alone():
    async with (
        local_game("easy", "easy", rules="lcg", seed=2) as game,
        seated(game.client, (120, 36), language="ru") as arya,
    ):
        prompts = await play_out(arya, by_mouse)
        assert {"mulligan", "title", "plot", "marshal", "attackers"} <= set(prompts)
        await click_on(arya, Target("reply", len(arya.board.sheet.buttons) - 1))
        await arya.until(lambda: arya.left)
        assert arya.left == "left"


async def test_hot_seat_shows_a_hand_only_to_its_player():
    async with local_game("") as game, seated(game.client, others=game.clients[1:]) as arya:
        seen = []
        while len(seen) < 4:
            await arya.until(lambda: arya.table.answering or arya.board.sheet)
            if arya.board.sheet:
                titles = {arya.scene.voice.title(p.card.id) for p in arya.scene.cards.values()}
                assert "Pass the keyboard to" in arya.text
                assert not [t for t in titles if t in arya.text]
                await arya.press("escape", "i", "l", "m")
                assert arya.board.sheet.kind == "cover"
                await arya.press("enter")
                assert arya.scene.you == arya.table.answering.decision.seat
                seen.append(arya.scene.you)
            client, picking = arya.table.client, arya.table.answering.picking
            await by_keys(arya, picking, decide("normal", client.view, client.faces, 0).picks)
        assert seen == [0, 1, 0, 1]


async def test_undo_goes_back_to_the_start():
    async with local_game("easy") as game, seated(game.client) as arya:
        asked = []
        for _ in range(5):
            await arya.until(lambda: arya.table.answering)
            picking, client = arya.table.answering.picking, game.client
            asked.append(picking.decision)
            await by_keys(arya, picking, decide("normal", client.view, client.faces, 0).picks)
        await arya.until(lambda: arya.table.answering)
        for before in reversed(asked):
            current = arya.table.answering
            await arya.press("u")
            await arya.until(lambda c=current: arya.table.answering not in (None, c))
            again = arya.table.answering.decision
            assert (again.prompt, again.options) == (before.prompt, before.options)
        await arya.press("u")
        assert "no move of yours to take back" in arya.text


async def test_a_hint_is_one_key_from_being_played():
    async with local_game("easy") as game, seated(game.client) as arya:
        first = arya.table.answering
        await arya.press("h")
        await arya.sees("Hint:")
        assert list(arya.scene.advised) == first.picking.picks
        await arya.press("enter")
        await arya.until(lambda: arya.table.answering not in (None, first))


MONKEY_KEYS = [
    *"1112223345670AaibhlmnopsuvcqZ[",
    *["enter", "space"] * 8,
    *["up", "down", "left", "right", "tab", "shift+tab", "pageup", "pagedown", "backspace"],
    *["escape"] * 4,
]
SIZES = [(80, 24), (81, 29), (100, 32), (110, 24), (140, 40), (250, 70), (79, 24), (12, 4)]


@pytest.mark.parametrize("seed", range(MONKEY_SEEDS))
async def test_random_keys_clicks_and_resizes(seed):
    rng = random.Random(seed)
    bots = [("easy",), ("random",) * 5, ("", "random")][seed % 3]
    settings = {"language": ("en", "ru")[seed % 2], "ascii": seed % 4 == 2}
    async with (
        local_game(*bots, rules=("classic", "lcg")[seed % 2], seed=seed) as game,
        seated(game.client, others=game.clients[1:], **settings) as arya,
    ):
        logged = len(game.client.log)
        for _ in range(MONKEY_STEPS):
            width, height = arya.app.screen.size
            roll = rng.random()
            if arya.left:
                break
            if arya.app.screen is not arya.table:
                await arya.press("escape")
            elif roll < 0.03 or width < 80:
                await arya.press("1")
                await arya.resize(*rng.choice(SIZES))
            elif roll < 0.3:
                spots = [
                    spot
                    for target, spot in arya.board.canvas.spots.items()
                    if target.kind != "reply"
                ]
                x, y, *_ = rng.choice(spots or [(0, 0)])
                await arya.click_at(x, y, rng.choice((1, 1, 1, 3)))
            elif roll < 0.36:
                kind = rng.choice((events.MouseMove, events.MouseScrollDown, events.MouseScrollUp))
                await arya.mouse(kind, rng.randrange(width), rng.randrange(height), 0)
            else:
                await arya.press(rng.choice(MONKEY_KEYS))
            logged = max(logged, len(game.client.log))
            assert arya.app.is_running
        assert game.client.view.round or logged > 8
