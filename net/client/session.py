"""A player's standing with a host: the seat, the room, the game and its audit."""

import asyncio
import time
from collections import deque

from msgspec.structs import replace

from got_tui.core.cards.face import Pool
from got_tui.core.decks.deck import Deck
from got_tui.core.decks.findings import Finding
from got_tui.core.events import Event
from got_tui.core.game import ENGINE_VERSION
from got_tui.core.views import View
from got_tui.net.client.keeper import Keeper
from got_tui.net.client.line import Final
from got_tui.net.client.mirror import Mirror
from got_tui.net.client.redialling import Link, OnWait, Redialler
from got_tui.net.errors import NetError
from got_tui.net.limits import CHAT_LENGTH, CHAT_LINES, REPLAY_BYTES, Limits
from got_tui.net.links.pipes import Dial
from got_tui.net.protocol import hashes, vetting
from got_tui.net.protocol import messages as m
from got_tui.net.protocol.frames import Malformed
from got_tui.net.records.audit import audit
from got_tui.net.records.evidence import Fact, Read, Saw
from got_tui.net.records.store import Store
from got_tui.net.records.verdicts import WITHHELD, Audit
from got_tui.net.text import clean

_NOTE_LENGTH = 1000
_SEAT_IS_GONE = ("no_such_table", "table_full", "password_needed")


class Session(Redialler):
    def __init__(
        self,
        dial: Dial,
        name: str = "",
        *,
        store: Store | None = None,
        watch: bool = False,
        password: str = "",
        table: str = "",
        address: str = "",
        token: bytes = b"",
        limits: Limits | None = None,
        on_wait: OnWait = None,
    ) -> None:
        super().__init__(dial, name, limits or Limits())
        self.at_lobby = False
        self.room: m.Room | None = None
        self.deck: Deck | None = None
        self.deck_notes: tuple[str, ...] = ()
        self.deck_findings: tuple[Finding, ...] = ()
        self.audit: Audit | None = None
        # The latest notice that refuses nothing, for a screen that opens after it came.
        self.news: m.Notice | None = None
        self.chat: deque[m.Chat] = deque(maxlen=CHAT_LINES)
        self._keeper = Keeper(store, address, token)
        self._mirror = Mirror()
        self._wanted = (table, watch, password)
        self._invited = bool(table)
        self._address, self._on_wait = address, on_wait
        self._game = ""
        self._challenge = b""
        self._sitting_down = False
        self._answered: int | None = None
        self._opening = bytearray()
        self._patience: asyncio.TimerHandle | None = None

    @property
    def seat(self) -> int | None:
        return self.room.you if self.room else None

    @property
    def view(self) -> View | None:
        return self._mirror.view

    @property
    def log(self) -> list[Event]:
        return self._mirror.log

    @property
    def faces(self) -> Pool:
        return self._mirror.faces

    def _ended(self) -> None:
        self._keeper.release()
        if self._patience:
            self._patience.cancel()
        self._miss_opening()

    async def _worth_waiting(self) -> bool:
        table, watch, _ = self._wanted
        if watch or not await self._keeper.seats(table):
            return False
        if self._on_wait:
            self._on_wait(NetError("awaiting_host", self._address))
        return True

    async def _greeted(self, welcome: m.Welcome) -> None:
        self._challenge = welcome.challenge
        self._keeper.trusting = self.local
        self._keeper.other_engine = welcome.engine != ENGINE_VERSION
        self.at_lobby = not welcome.table
        table, watch, password = self._wanted
        if not self.at_lobby:
            in_game = self.room is None or self.room.stage is not m.Stage.WAITING
            if table and table != welcome.table and in_game:
                await self._keeper.set_aside(table)
                raise Final("no_such_table")
            table = welcome.table
        elif not table and self.link is Link.CONNECTING and not watch:
            table = await self._table_to_return_to()
        self._sitting_down = bool(table)
        if table:
            self.sit(table, watch=watch, password=password)
        else:
            self._set_link(Link.UP)

    async def _table_to_return_to(self) -> str:
        if table := next((info.table for info in await self._keeper.seats()), ""):
            await self._keeper.enter(table, at_lobby=True)
        return table if self._keeper.ticket.token else ""

    def sit(self, table: str, *, watch: bool = False, password: str = "") -> None:
        async def ask() -> m.ToHost:
            if not watch:
                await self._keeper.enter(table, at_lobby=self.at_lobby)
            token = hashes.proof(b"" if watch else self._keeper.ticket.token, self._challenge)
            key = hashes.password_key(password, table)
            return m.Sit(table, watch, token, hashes.proof(key, self._challenge))

        if not m.is_id(table):
            self._refused_a_seat(m.Notice.of(NetError("no_such_table"), refused="sit"))
            return
        self._wanted = (table, watch, password)
        self.post(ask)

    async def _receive(self, message: m.ToGuest) -> None:
        try:
            await self._follow(message)
        except (Final, Malformed):
            raise
        except NetError as error:
            # Only the store fails so. With no evidence kept, playing on would prove nothing.
            raise Final.of(error) from None

    async def _follow(self, message: m.ToGuest) -> None:
        match message:
            case m.Update() | m.Recap() if self._audited:
                pass  # the verdict is on the game as it was shown, so that must stand
            case m.Update():
                await self._update(message)
            case m.Recap():
                self._mirror.recap(message)
                await self._witness([Read.of(face) for face in message.faces])
            case m.Room():
                if self._sitting_down and message.you is not None:
                    table = message.table if self.at_lobby else ""
                    await self._keeper.set_aside(table, but=message.game)
                self._room(message)
            case m.Seated():
                await self._seated(message)
            case m.Unseated(code):
                self._unseated(code)
            case m.DeckRead():
                self._deck_read(message)
            case m.Deal():
                await self._deal(message)
            case m.Opening():
                await self._open(message)
            case m.Chat(name, text, seat):
                seats = len(self.room.seats) if self.room else 0
                seat = seat if seat is not None and seat < seats else None
                self.chat.append(m.Chat(clean(name), clean(text, CHAT_LENGTH), seat))
                self._tell("chat", about=self.chat[-1])
            case m.Notice(refused="sit"):
                if self._sitting_down and message.code in _SEAT_IS_GONE:
                    await self._keeper.set_aside(self._wanted[0])
                self._refused_a_seat(message)
            case m.Notice():
                self._notice(message)
            case _:
                self._tell("lobby", about=message)

    def _notice(self, notice: m.Notice) -> None:
        if not notice.refused:
            self.news = notice
        reopened = notice.refused == "play" and self._answered is not None
        if reopened:
            self._answered = None
        self._tell("notice", about=notice)
        if reopened:
            self._tell("view")

    def _refused_a_seat(self, notice: m.Notice) -> None:
        invited = self.link is Link.CONNECTING and self._invited
        if self._sitting_down and (invited or not self.at_lobby):
            raise Final.of(notice.error())
        if self._sitting_down or not self.room:
            self._leave_table()
            self._set_link(Link.UP)
        else:
            self._wanted = (self.room.table, self.seat is None, "")
        self._sitting_down = False
        self._notice(notice)

    async def _seated(self, seated: m.Seated) -> None:
        table, _, password = self._wanted
        if self.room and self.room.table != seated.table and self.at_lobby:
            self._leave_table()
        self._wanted = (
            seated.table,
            False,
            password if table.upper() == seated.table.upper() else "",
        )
        if seated.token:
            await self._keeper.enter(seated.table, at_lobby=self.at_lobby)
            await self._keeper.keep_token(seated.token)

    def _unseated(self, code: str) -> None:
        if not self.at_lobby:
            raise Final(code or "table_closed")
        self._miss_opening()
        if code:
            self._notice(m.Notice.of(NetError(code)))
        self._leave_table()

    def _leave_table(self) -> None:
        had_one = self.room is not None
        self.room, self.deck, self._wanted = None, None, ("", False, "")
        self._new_game("", Mirror())
        self.chat.clear()
        if had_one:
            self._tell("room")

    def _new_game(self, game: str, mirror: Mirror) -> None:
        self._game, self._mirror, self.audit, self._answered = game, mirror, None, None
        self._opening.clear()
        if self._patience:
            self._patience.cancel()

    def _room(self, room: m.Room) -> None:
        # A game at one keyboard has no audit, so no other host may call its game that.
        self.room = replace(vetting.room_of(room), local=room.local and self.local)
        self._wanted = (room.table, room.you is None, self._wanted[2])
        self._sitting_down = False
        if self.view and len(self.view.seats) != len(room.seats):
            self._new_game("", Mirror())
        self._set_link(Link.UP)
        self._tell("room")

    def _deck_read(self, read: m.DeckRead) -> None:
        vetting.vet_text(read.deck.ids)
        self.deck = replace(read.deck, name=clean(read.deck.name, _NOTE_LENGTH))
        self.deck_notes = tuple(clean(note, _NOTE_LENGTH) for note in read.notes)
        self.deck_findings = vetting.findings_of(read.findings)
        self._tell("deck")

    async def _deal(self, deal: m.Deal) -> None:
        room = self.room
        if not room or not deal.game or len(deal.players) != len(room.seats):
            raise Malformed("a deal for another table")
        if deal.game != self._game:
            self._new_game(deal.game, Mirror(len(room.seats), room.you))
        if room.you is not None and not room.local:
            nonce = await self._keeper.take_deal(deal, room)
            if room.stage is m.Stage.DEALING and not self.local:
                self.post(m.Reveal(deal.game, nonce))

    async def _update(self, update: m.Update) -> None:
        mirror, was_in_step = self._mirror, self._mirror.in_step
        events = mirror.update(update)
        if events is None:
            if was_in_step:
                self.post(m.Signal("resync"))
            return
        assert mirror.view
        live = update.view is None
        decision = mirror.view.decision
        if not live or not decision or decision.number != self._answered:
            self._answered = None
        if mirror.view.outcome:
            self._await_opening()
        # The screen first: storing can wait the moment that drawing takes.
        self._tell("view" if live and update.keep is None else "log", events)
        saw = Saw(update.number, mirror.mark, time.time(), live)
        await self._witness([*map(Read.of, update.faces), saw])

    async def _witness(self, facts: list[Fact]) -> None:
        if self._audits() and self.room:
            await self._keeper.witness(facts, self.view, self.room)

    def _audits(self) -> bool:
        info = self._keeper.info
        return self._mirror.seat is not None and info is not None and info.id == self._game

    @property
    def _audited(self) -> bool:
        return self.audit not in (None, WITHHELD)

    def _await_opening(self) -> None:
        if self._patience:
            self._patience.cancel()
        if self._audits() and not self.local:
            self.audit = None
            loop = asyncio.get_running_loop()
            self._patience = loop.call_later(self.limits.opening_time, self._miss_opening)

    def _miss_opening(self) -> None:
        if self._audits() and self.view and self.view.outcome and not self.audit and not self.local:
            self.audit = WITHHELD
            self._tell("audit")

    async def _open(self, piece: m.Opening) -> None:
        evidence = self._keeper.evidence
        if piece.game != self._game or not self._audits() or not evidence or not self.room:
            return
        if self._audited:
            if not piece.offset:
                self.post(m.Signal("opened"))
            return
        # Or a host could have an honest start vouched for, and then go on as it liked.
        if not (self._mirror.in_step and self.view and self.view.outcome):
            return
        del self._opening[piece.offset :]
        self._opening += piece.data
        if len(self._opening) != piece.offset + len(piece.data) or piece.size > REPLAY_BYTES:
            raise Malformed("the opening has a gap, or is too large")
        if len(self._opening) < piece.size:
            return
        if self._patience:
            self._patience.cancel()
        opening = bytes(self._opening)
        self._opening.clear()
        verdict = await asyncio.to_thread(audit, opening, evidence, self.limits.forfeit_after)
        try:
            await self._keeper.conclude(verdict, opening, self.room.forfeits)
        except NetError as error:
            self._notice(m.Notice.of(error))
        self.post(m.Signal("opened"))
        self.audit = verdict
        self._tell("audit")
