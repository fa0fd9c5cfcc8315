"""What only a server has to say. These travel as the tables' own notices do."""

from got_tui.net.errors import NetError

ENGLISH = {
    "banned": "You are banned from this server.",
    "not_listed": "Your key is no longer on this server's list.",
    "server_full": "The server is full. Try again later.",
    "crowded_address": "Too many connections from your address. Try again later.",
    "connected_again": "You connected again elsewhere. A second player connects as guest@.",
    "idle": "You were idle for too long. Your games are saved.",
    "stopping": "The server stops in a moment. Your game is saved: come back when it is up.",
    "stopped": "The server has stopped. Your games are saved: come back when it is up.",
    "name_taken": "The name {detail} is taken.",
    "name_empty": "A name needs at least one visible character.",
    "name_too_long": "A name here has at most {detail} characters.",
    "too_many_tables": "No more tables fit on this server just now. Try again later.",
    "tables_too_fast": "Too many tables were opened from your address. Wait a minute.",
    "over_quota": "Your storage here is full. Finish or concede a game, or delete a deck.",
    "storage_full": "The server's storage is full, so nothing new can be kept.",
    "wrong_code": "That code is wrong, or has expired.",
    "codes_too_fast": "Too many wrong codes. Wait a little, then try again.",
    "no_such_player": "Nobody here is called {detail}.",
    "too_many_muted": "You cannot mute any more players.",
    "muted": "You no longer hear {detail}.",
    "unmuted": "You hear {detail} again.",
}


def notice(code: str, detail: str = "") -> NetError:
    return NetError(code, detail, ENGLISH[code].format(detail=detail))
