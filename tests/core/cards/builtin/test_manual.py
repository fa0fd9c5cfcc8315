"""docs/cards.md stays true."""

import re
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

from got_tui.core.abilities.script import NODES
from got_tui.core.cards.catalog import built_in, starter_decks
from got_tui.core.cards.declaring import DECLARED
from tests.core.cards.builtin.quoting import checked_id

MANUAL = (Path(__file__).resolve().parents[4] / "docs/cards.md").read_text(encoding="utf-8")


def test_the_worked_example_runs():
    entry, its_test = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL)
    with patch.dict(built_in()), patch.dict(DECLARED), patch.dict(NODES):
        exec(entry, {})
        module = {"__name__": f"{__package__}.test_stark"}
        exec(its_test, module)
        module["test_hodor"](checked_id(module["test_hodor"]))
    assert "stark/hodor" not in built_in()


def test_the_vocabulary_is_where_the_manual_says():
    rows = re.findall(r"^\| ([a-z]+) \| [a-z ,]+ \| (`.*`) \|$", MANUAL, re.MULTILINE)
    assert rows
    for module, words in rows:
        known = vars(import_module(f"got_tui.core.abilities.{module}"))
        assert set(re.findall(r"`(\w+)`", words)) <= set(known), module


def test_the_cards_that_it_names_are_in_their_decks():
    assert f"The set has {len(built_in())} cards" in MANUAL
    for name, deck in starter_decks().items():
        titles = re.search(rf"^\| `{name}` \|.*\| (.*) \|$", MANUAL, re.MULTILINE)[1]
        assert set(titles.split(", ")) <= {built_in()[it].title for it in deck.cards}
