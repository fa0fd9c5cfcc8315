"""What a terminal gets from `serve`: the lobby, and the profile that its key or code unlocks."""

from got_tui.net.server import codes
from got_tui.net.server.server import Server
from got_tui.net.server.ssh_port import Session
from got_tui.tui.app import GotApp
from got_tui.tui.lobby.screen import LobbyScreen
from got_tui.tui.ssh.profile import ServerProfile
from got_tui.tui.ssh.terminal import Terminal


async def serve_terminal(server: Server, session: Session) -> None:
    lobby = server.lobby
    terminal = Terminal(session, server.config, (lobby.ssh_host, lobby.ssh_port))
    if terminal.is_refused():
        return
    known = server.players.get(session.identity.id)
    client = terminal.client(lobby, known.name if known else terminal.suggest_name())

    def home() -> LobbyScreen:
        invitation = codes.table_code(terminal.caller.user)
        return LobbyScreen(client, invitation, host=terminal.host, footnote=terminal.way_back)

    try:
        await client.connect()
        terminal.end_with(client)
        profile = ServerProfile(server, session.identity.id, client)
        await terminal.run(GotApp(profile, home, environ=terminal.caller.environment))
    finally:
        await client.close()
