"""Errors that reach players: a code for the screens to translate, and English for the rest."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from got_tui.core.decks.findings import Finding

ENGLISH = {
    # Connecting.
    "bad_address": "{detail} is not an address. Write HOST, HOST:PORT or [IPv6]:PORT.",
    "unknown_host": "No machine is called {detail}. Check the spelling.",
    "unreachable": "Nobody is hosting at {detail}. Check the address and the port.",
    "timed_out": 'No answer from {detail}. See "Play with a friend far away" in the README.',
    "port_in_use": "Port {detail} is in use. Choose another with --port.",
    "cannot_listen": "Cannot listen on {detail}.",
    "not_a_host": "What answers at that address is not a got-tui host.",
    "upgrade_guest": "The host speaks a newer protocol. Upgrade your got-tui.",
    "upgrade_host": "The host speaks an older protocol. The host must upgrade got-tui.",
    "link_lost": "The connection was lost.",
    "awaiting_host": "No answer from {detail}. You have a seat there, so got-tui keeps trying.",
    "too_many_connections": "The host has too many connections. Try again later.",
    "too_slow": "The greeting took too long.",
    "too_fast": "Too many messages at once.",
    "malformed": "A message could not be read: {detail}.",
    "unknown_message": "The host does not know that request.",
    # Sitting down.
    "no_such_table": "There is no such table.",
    "table_full": "Every seat is taken. You can still watch, with --watch.",
    "too_many_spectators": "No more spectators fit at this table.",
    "password_needed": "This table needs a password. Give it with --password.",
    "wrong_password": "Wrong password.",
    "guess_later": "Too many wrong passwords. Wait a few seconds.",
    "kicked": "You were removed from the table.",
    "replaced": "Your seat was taken over by another connection of yours.",
    "table_closed": "The table was closed.",
    "table_fault": "This table stopped because of a fault. The game is saved up to here.",
    # The waiting room.
    "not_seated": "Only a seated player can do that.",
    "not_owner": "Only the table's host can do that.",
    "not_now": "That cannot be done now.",
    "bad_request": "The table cannot do that: {detail}.",
    "seat_taken": "A player sits there.",
    "no_deck": "Choose a deck first.",
    "bad_deck": "The deck could not be read: {detail}",
    "illegal_deck": "The deck is not legal: {detail}",
    "needs_lcg": "Printed cards were made for the LCG rules. Use --rules lcg.",
    "bot_by_hand": "A bot cannot play a deck with cards that are played by hand.",
    "accept_by_hand": "A deck at this table is partly played by hand. Accept it to be ready.",
    "deal_void": "The deal was called off before any card was drawn.",
    # Play.
    "illegal": "That move is not legal: {detail}.",
    "move_fault": "That move hit a fault and was not made. Try another.",
    "too_long": "That text is too long.",
    "chat_off": "Chat is turned off here.",
    "chat_too_long": "Not sent. The most characters in a line of chat here is {detail}.",
    "chat_too_fast": "You are chatting too fast.",
    "nothing_to_undo": "There is no move of yours to take back.",
    "vote_open": "Another request is waiting for answers.",
    "declined": "{detail} said no.",
    "taken_back": "{detail} took back a move.",
    "not_absent": "A player can be made to forfeit only after five minutes away.",
    "forfeited": "{detail} was absent and forfeits.",
    "round_restarted": "This version plays differently, so round {detail} starts again.",
    # Records.
    "disk_full": "The disk is full, so nothing was saved or changed. Free some space.",
    "store_damaged": "The store {detail} is damaged and was left as it is. Move it away.",
    "store_newer": "The store {detail} is from a newer got-tui. Upgrade to open it.",
    "store_failed": "The store cannot be used: {detail}.",
    "host_cannot_save": "The host cannot save just now, so nothing was changed. Try again soon.",
    "game_in_use": "That game is open in another got-tui.",
    "no_such_game": "No stored game has the id {detail}. See got-tui games.",
    "nothing_to_resume": "There is no unfinished hosted game to resume.",
    "cannot_resume": "That game cannot be resumed: {detail}.",
    "unfinished": "That game is not finished, so its hands stay hidden.",
    "not_opened": "The host never opened that game, so there is no replay of it.",
    "bad_replay": "That is not a readable replay: {detail}.",
    "replay_newer": "That replay is from a newer got-tui. Upgrade to open it.",
    "cannot_read": "Cannot read {detail}.",
    "cannot_write": "Cannot write {detail}.",
}
STORE_FAULTS = ("disk_full", "store_damaged", "store_newer", "store_failed")


class NetError(Exception):
    """Something that could not be done. `str()` of it is one English line."""

    def __init__(
        self, code: str, detail: object = "", text: str = "", findings: tuple["Finding", ...] = ()
    ) -> None:
        self.findings = findings  # what is wrong with a deck, for a screen to word
        self.code = code
        self.detail = str(detail)
        self.text = text or ENGLISH.get(code, code).format(detail=self.detail)
        super().__init__(self.text)
