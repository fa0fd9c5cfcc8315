from tests.tui.ssh.lobbies import running, serve  # noqa: F401
