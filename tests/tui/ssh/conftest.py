import pytest

from got_tui.tui.ssh import patches


@pytest.fixture(autouse=True)
def patches_end_with_the_test():
    yield
    patches.uninstall()
