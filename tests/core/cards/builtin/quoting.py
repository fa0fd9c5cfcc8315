"""A card's test is named after it, in its section's file, and its docstring quotes the text."""

from got_tui.core.cards.catalog import built_in


def card_under_test(test):
    section = test.__module__.rpartition(".test_")[2]
    return built_in()[section + "/" + test.__name__.removeprefix("test_").replace("_", "-")]


def quoted(test):
    return " ".join((test.__doc__ or "").split())
