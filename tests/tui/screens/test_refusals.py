import re
from pathlib import Path

import got_tui.net
from got_tui.net.errors import NetError
from got_tui.tui.i18n import Translator
from got_tui.tui.screens.refusals import DETAILS, explain
from tests.tui.screens.playing import playing

NET = Path(got_tui.net.__file__).parent


def test_the_reasons_why_a_game_cannot_go_on_are_translated():
    source = "".join(path.read_text(encoding="utf-8") for path in NET.rglob("*.py"))
    raised = re.findall(r'"(cannot_resume|illegal)",\s+"(\w+ [^"]+)"', source)
    assert {detail for _, detail in raised} == set(DETAILS)
    for code, detail in raised:
        russian = explain(Translator("ru"), NetError(code, detail))
        assert not re.search("[a-z]", russian.replace("got-tui serve", ""))


async def test_a_toast_keeps_its_last_line():
    async with playing() as ann:
        for length in range(58, 64):
            ann.app.clear_notifications()
            ann.app.say(f"{'x' * (length - 4)} E{length}")
            await ann.sees(f"E{length}")
