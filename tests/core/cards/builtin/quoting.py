"""A card's test is named after it, in its section's file, and its docstring quotes the text."""

from got_tui.core.cards.catalog import built_in


def card_under_test(test):
    section = test.__module__.rpartition(".test_")[2]
    return built_in()[section + "/" + test.__name__.removeprefix("test_").replace("_", "-")]


def checked_id(test):
    """The id of a test's card, once the test's quotation has been checked."""
    face = card_under_test(test)
    assert (test.__doc__ or "").split() == face.text.split(), "the card's text has changed"
    return face.id
