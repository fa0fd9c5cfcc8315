import pytest

from got_tui.core.cards.importing.faces import read_card_list


@pytest.fixture(scope="session")
def real_cards(card_list):
    """The printed cards, as if every one had a declaration."""
    return read_card_list(card_list.read_bytes(), lambda card: True)
