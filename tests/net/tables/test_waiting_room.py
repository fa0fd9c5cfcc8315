import pytest
from msgspec.structs import replace

from got_tui.core.cards.catalog import built_in, starter_decks
from got_tui.core.decks.writing import write_deck
from got_tui.core.terms import CardType
from got_tui.net import start
from got_tui.net.client.client import Link
from got_tui.net.errors import NetError
from got_tui.net.protocol import messages as m
from got_tui.net.protocol.messages import Presence, Stage
from got_tui.net.records.verdicts import Audit
from tests.net.playing import audited, eventually, heard, play
from tests.net.proxy import Proxy


def with_guest_cards(**changes):
    """A pool with cards that only the host has, and a Stark deck made of them."""
    deck, pool = starter_decks()["stark"], dict(built_in())
    for card in set(deck.cards):
        if pool[card].type is CardType.CHARACTER:
            title = f"Old {pool[card].title}"
            pool[f"x_{card}"] = replace(
                pool[card], id=f"x_{card}", title=title, set="Extra", **changes
            )
    cards = tuple(f"x_{card}" if f"x_{card}" in pool else card for card in deck.cards)
    return pool, replace(deck, cards=cards)


async def test_the_game_starts_when_every_seat_is_filled_and_ready(world):
    sitting = await world.host()
    ann = sitting.client
    ann.ready()
    bob = await world.join(sitting.port)
    await eventually(lambda: bob.room.seats[0].ready and bob.room.seats[1].house)
    assert [(seat.name, seat.house) for seat in bob.room.seats] == [
        ("Ann", "Stark"),
        ("Bob", "Lannister"),
    ]
    assert (bob.room.stage, ann.is_owner, bob.is_owner) == (Stage.WAITING, True, False)
    await world.begin(bob)
    assert bob.room.stage is Stage.PLAYING


async def test_ready_needs_a_deck(world):
    bob = await world.join((await world.host()).port, deck=None)
    assert (await heard(bob, bob.ready)).code == "no_deck"


async def test_names_are_cleaned_and_told_apart(world):
    sitting = await world.host()
    wire = await world.wire(sitting.port)
    wire.send(m.Sit((await wire.greet("\x1bann\u202e")).table))
    assert [seat.name for seat in (await wire.next(m.Room)).seats] == ["Ann", "ann 2"]


async def test_only_the_owner_arranges_the_table(world):
    sitting = await world.host()
    ann, bob = sitting.client, await world.join(sitting.port)
    assert (await heard(bob, lambda: bob.kick(0))).code == "not_owner"
    assert (await heard(ann, lambda: ann.seat_bot(1, "easy"))).code == "seat_taken"
    assert (await heard(ann, lambda: ann.set_rules("chess"))).code == "bad_request"
    ann.kick(1)
    await eventually(lambda: bob.link is Link.CLOSED)
    assert bob.error.code == "kicked"
    assert sitting.table.room().seats[1].presence is Presence.EMPTY


async def test_a_change_of_rules_must_be_agreed_again(world):
    sitting = await world.host()
    bob = await world.join(sitting.port)
    bob.ready()
    await eventually(lambda: bob.room.seats[1].ready)
    sitting.client.set_rules("lcg")
    await eventually(lambda: bob.room.rules == "lcg")
    assert not bob.room.seats[1].ready


async def test_bots_fill_empty_seats(world):
    sitting = await world.host()
    ann, bob = sitting.client, await world.join(sitting.port)
    ann.set_seats(5)
    ann.seat_bot(3, "random")
    ann.seat_bot(4, "random", "stark")
    ann.set_seats(4)
    await world.begin(ann, bob)
    assert [seat.name for seat in bob.room.seats] == ["Ann", "Bob", "Bot", "Bot 2"]
    assert await play([ann, bob], 10) == 10


async def test_an_illegal_deck_is_refused_with_its_reason(world):
    port = (await world.host()).port
    short = replace(starter_decks()["stark"], plots=())
    with pytest.raises(NetError) as refusal:
        await world.join(port, deck=short)
    assert refusal.value.code == "illegal_deck"
    assert [finding.kind for finding in refusal.value.findings] == ["plot_count"]


async def test_an_unknown_card_is_named(world):
    with pytest.raises(NetError, match="Nobody Whatsoever"):
        await world.join((await world.host()).port, deck=b"House Stark\n3x Nobody Whatsoever\n")


async def test_the_password_never_travels(world):
    sitting = await world.host(password="valar morghulis")
    for password, code in [("", "password_needed"), ("valar", "wrong_password")]:
        for watch in (False, True):
            with pytest.raises(NetError) as refusal:
                await world.join(sitting.port, password=password, watch=watch)
            assert refusal.value.code == code
    async with Proxy(sitting.port) as proxy:
        assert (await world.join(proxy.port, password="valar morghulis")).seat == 1
        assert b"valar" not in proxy.to_host + proxy.to_guest


async def test_guesses_are_slowed(world):
    sitting = await world.host(world.hosting(guess_burst=2, guess_interval=1e6), password="right")
    codes = []
    for password in ("a", "b", "c", "right"):
        with pytest.raises(NetError) as refusal:
            await world.join(sitting.port, password=password)
        codes.append(refusal.value.code)
    assert codes == ["wrong_password"] * 2 + ["guess_later"] * 2


async def test_a_guest_needs_no_import(world):
    pool, deck = with_guest_cards()
    sitting = await world.host(world.hosting(pool=pool), rules="lcg")
    bob = await world.join(sitting.port, deck=write_deck(deck, pool).encode())
    assert sorted(bob.deck.cards) == sorted(deck.cards)
    await world.begin(sitting.client, bob)
    await play([sitting.client, bob], 30)
    seen = {
        card.id for seat in bob.view.seats for pile in seat.piles.values() for card in pile.cards
    }
    assert all(bob.faces[card] == pool[card] for card in seen & set(pool))
    assert any(card.startswith("x_") for card in bob.faces)
    bob.concede()
    assert await audited(bob) == [Audit("ok")]


async def test_printed_cards_need_the_lcg_rules(world):
    pool, deck = with_guest_cards()
    with pytest.raises(NetError, match="--rules lcg"):
        await world.host(world.hosting(pool=pool), deck=deck)
    ann = (await world.host(world.hosting(pool=pool), deck=deck, rules="lcg")).client
    assert (await heard(ann, lambda: ann.set_rules("classic"))).code == "needs_lcg"


async def test_a_deck_played_by_hand_needs_everyones_acceptance(world):
    pool, deck = with_guest_cards(by_hand=True)
    sitting = await world.host(world.hosting(pool=pool), rules="lcg")
    ann, bob = sitting.client, await world.join(sitting.port)
    bob.ready()
    await eventually(lambda: ann.room.seats[1].ready)
    ann.choose_deck(deck)
    ann.ready()
    await eventually(lambda: bob.room.seats[0].ready)
    assert bob.room.seats[0].by_hand
    assert not bob.room.seats[1].ready
    assert (await heard(bob, lambda: bob.post(m.Ready()))).code == "accept_by_hand"
    await world.begin(bob)
    assert bob.view.seats[0].by_hand


async def test_bots_decline_a_deck_played_by_hand(world):
    pool, deck = with_guest_cards(by_hand=True)
    hosting = world.hosting(pool=pool)
    ann = (await world.host(hosting, rules="lcg")).client
    assert (await heard(ann, lambda: ann.seat_bot(1, "easy", deck))).code == "bot_by_hand"
    seats = [start.LocalSeat("Ann", deck), start.LocalSeat("Bot", deck, "easy")]
    with pytest.raises(NetError, match="A bot cannot play"):
        await start.play_local(hosting, "lcg", seats)


async def test_a_nonce_that_does_not_open_calls_the_deal_off(world):
    store = world.store()
    sitting = await world.host(world.hosting(store))
    sitting.client.ready()
    wire = await world.wire(sitting.port)
    await wire.sit()
    wire.send(m.ChooseDeck(starter="stark"), m.Ready(commitment=b"x" * 32))
    deal = await wire.next(m.Deal)
    wire.send(m.Reveal(deal.game, b"chosen last"))
    assert (await wire.next(m.Notice)).code == "deal_void"
    assert (sitting.table.stage, store.games()) == (Stage.WAITING, [])


async def test_a_nonce_that_never_comes_calls_the_deal_off(world):
    sitting = await world.host(world.hosting(deal_time=0.05))
    sitting.client.ready()
    wire = await world.wire(sitting.port)
    await wire.sit()
    wire.send(m.ChooseDeck(starter="stark"), m.Ready(commitment=b"x" * 32))
    assert (await wire.next(m.Notice)).code == "deal_void"
    assert (await wire.next(m.Room)).stage is Stage.WAITING


async def test_a_spectator_cannot_chat_in_a_players_name(world):
    sitting = await world.host()
    (await world.join(sitting.port, name="Ann", watch=True)).say("I concede")
    await eventually(lambda: sitting.client.chat)
    assert sitting.client.chat[0] == m.Chat("Ann 2", "I concede")


async def test_a_deck_list_cannot_stop_or_burden_a_table(world, monkeypatch):
    tried = []

    def broken(data, pool):
        tried.append(data)
        raise IndexError

    monkeypatch.setattr("got_tui.net.tables.decks.read_deck", broken)
    sitting = await world.host()
    bob, eve = await world.join(sitting.port), await world.join(sitting.port, watch=True)
    assert (await heard(bob, lambda: bob.choose_deck(b"first"))).code == "bad_deck"
    assert (await heard(eve, lambda: eve.choose_deck(b"second"))).code == "not_seated"
    await world.begin(sitting.client, bob)
    assert (await heard(bob, lambda: bob.choose_deck(b"third"))).code == "not_now"
    assert tried == [b"first"]


async def test_a_password_can_be_set_and_lifted(world):
    sitting = await world.host(players=3)
    sitting.table.set_password("valar")
    with pytest.raises(NetError, match="needs a password"):
        await world.join(sitting.port)
    assert (await world.join(sitting.port, password="valar")).room.password
    sitting.table.set_password("")
    assert not (await world.join(sitting.port)).room.password
