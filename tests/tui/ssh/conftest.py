import pytest

from got_tui.tui.ssh import patches
from tests.tui.ssh.lobbies import running, serve  # noqa: F401


@pytest.fixture(autouse=True)
def patches_end_with_the_test():
    yield
    patches.uninstall()
