"""The app holds input and closing until a screen has opened, which Textual does not."""

import asyncio

from textual import events
from textual.binding import Binding
from textual.containers import Vertical
from textual.screen import Screen
from textual.widgets import Static

from tests.tui.screens.playing import playing


class Slow(Screen):
    BINDINGS = (Binding("x", "mark", priority=True),)

    def __init__(self):
        super().__init__()
        self.story = []

    def compose(self):
        yield Vertical(Vertical(Vertical(Static("Slow"))))

    async def on_mount(self):
        await asyncio.sleep(0.05)
        self.story.append(str(self.query_one(Static).content))

    def action_mark(self):
        self.story.append("x")


async def test_a_key_typed_ahead_waits_for_its_screen():
    async with playing() as ann:
        ann.app.push_screen(screen := Slow())
        ann.app.post_message(events.Key("x", "x"))
        await ann.until(lambda: len(screen.story) == 2)
    assert screen.story == ["Slow", "x"]


async def test_a_screen_closed_as_it_opens_finishes_opening():
    async with playing() as ann:
        ann.app.push_screen(screen := Slow())
        ann.app.close(screen)
        ann.app.close(screen)
        await ann.until(lambda: screen.story)
        assert ann.screen == "HomeScreen"
    assert screen.story == ["Slow"]


async def test_a_flow_cancelled_between_two_questions_leaves_the_app_running():
    async with playing() as ann:
        app = ann.app

        async def two_questions():
            await app.ask(Slow())
            asyncio.get_running_loop().call_soon(flow.cancel)
            await app.ask(Slow())

        flow = app.run_worker(two_questions())
        await ann.sees("Slow")
        app.close(app.screen)
        await ann.until(lambda: flow.is_cancelled)
        app.close(app.screen)
        await ann.press("s")
        await ann.is_at("SettingsScreen")
