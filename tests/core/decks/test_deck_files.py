import pytest

from got_tui.core.decks.findings import DeckError, Kind
from got_tui.core.decks.legality import problems
from got_tui.core.decks.reading import Reading, read_deck
from got_tui.core.decks.writing import write_deck
from got_tui.core.terms import House
from tests.core.decks.made_up import BUILT_IN, POOL

GAME = "a12af4e8-be4b-4cda-a6b6-534f9717391f"


def octgn(*cards, game=GAME):
    lines = [
        f'<card qty="{n}" id="{GAME[:-6]}{batch}001">{title}</card>' for n, batch, title in cards
    ]
    return "\n".join(
        [
            f'<?xml version="1.0" encoding="utf-8"?><deck game="{game}">',
            '<section name="House"><card qty="1">House Stark</card></section><section name="x">',
            *lines,
            "</section></deck>",
        ]
    )


def agotdb(*revisions):
    decks = "".join(f"<Deck{n}><Deck>{body}</Deck></Deck{n}>" for n, body in enumerate(revisions))
    return f"<AGoTDB><VersionedDeck><Name>Old &amp; Cold</Name>{decks}</VersionedDeck></AGoTDB>"


def part(tag, title, sets="", copies=1):
    card = f"<Card><Quantity>{copies}</Quantity><Name>{title}</Name><Set>{sets}</Set></Card>"
    return f"<{tag}><CardList>{card}</CardList></{tag}>"


def refusal(source, pool=POOL):
    with pytest.raises(DeckError) as caught:
        read_deck(source, pool)
    return caught.value.findings[0]


def test_octgn_ids_tell_which_cards_share_a_set():
    text = octgn((1, "0aa", "Ser Twin"), (1, "0aa", "Winter Archer"), (2, "001", "Wolf Rider"))
    reading = read_deck(text, POOL)
    assert (reading.deck.cards, reading.notes) == (("low_5", "low_40", "core_1", "core_1"), ())


def test_a_programs_deck_never_holds_a_built_in_card():
    assert read_deck(octgn((1, "001", "Eddard Stark")), POOL).deck.cards == ("core_9",)
    assert refusal(octgn((1, "001", "Pikeman"))).card == "Pikeman"
    assert refusal(octgn((1, "001", "Eddard Stark")), BUILT_IN).kind is Kind.NEEDS_CARD_LIST


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_xml_is_read_whatever_it_declares(encoding):
    text = "My deck\r\n\r\n" + octgn((1, "001", " CAFÉ\towner"), (1, "001", "Maester’s Raven"))
    assert read_deck(text.encode(encoding), POOL).deck.cards == ("core_10", "core_2")


def test_an_unknown_card_or_count_in_xml_has_its_line():
    assert refusal("\n" + octgn((1, "001", "Thaw"), (1, "001", "Zzyzx"))).line == 5
    assert str(refusal(octgn(("many", "001", "Thaw")))).startswith('Line 3: Thaw: "many" is no')


def test_agotdb_gives_its_latest_revision():
    old = part("Cards", "Wolf Rider") + "<Houses>1</Houses>"
    new = (
        part("Sideboard", "Archer")
        + part("Cards", "Ser Twin", "ITE(U4) / LoW(F5)", 2)
        + "<Houses>8</Houses>"
        + part("Agenda", "Agenda dotn_19")
        + part("Agenda1", "Agenda dotn_59")
    )
    reading = read_deck(agotdb(old, new), POOL)
    deck = reading.deck
    assert (deck.name, deck.house, deck.cards) == ("Old & Cold", House.GREYJOY, ("low_5",) * 2)
    assert deck.agendas == ("dotn_19", "dotn_59")
    assert [note.kind for note in reading.notes] == [Kind.SIDEBOARD]


def test_an_agotdb_treaty_deck_takes_the_house_with_most_cards():
    reading = read_deck(agotdb(part("Cards", "Salt Reaver") + "<Houses>9</Houses>"), POOL)
    assert (reading.deck.house, reading.notes[0].kind) == (House.GREYJOY, Kind.HOUSE_GUESSED)


@pytest.mark.parametrize(
    ("source", "kind"),
    [
        ('<!DOCTYPE d [<!ENTITY a "x"><!ENTITY b "&a;&a;">]><deck>&b;</deck>', Kind.XML_ENTITIES),
        ('<?xml version="1.0"?><!DOCTYPE d SYSTEM "no.dtd"><deck/>', Kind.XML_ENTITIES),
        ('<!DOCTYPE d [<!ENTITY a "x">]><deck>&a;</deck>'.encode("utf-16"), Kind.XML_ENTITIES),
        (octgn((1, "001", "Thaw"))[:-12], Kind.BAD_XML),
        ("<deck>" + "<a>" * 300_000, Kind.NOT_A_DECK),
        ('<?xml version="1.0"?><svg/>', Kind.NOT_A_DECK),
        ("<AGoTDB></AGoTDB>", Kind.NOT_A_DECK),
        (octgn(game="30C200C9-6C98-49A4-A293-106C06295C05"), Kind.SECOND_EDITION),
        (octgn(game="chess"), Kind.OTHER_GAME),
    ],
    ids=range(9),
)
def test_refusals(source, kind):
    assert refusal(source).kind is kind


@pytest.fixture
def public(deck_files, real_cards):
    return lambda name: read_deck((deck_files / name).read_bytes(), real_cards)


@pytest.mark.parametrize(
    ("name", "house", "plots", "cards", "sets"),
    [
        ("stark-intro.o8d", House.STARK, 7, 45, "Core"),
        ("lannister-intro.o8d", House.LANNISTER, 6, 45, "Core"),
        ("greyjoy-intro.o8d", House.GREYJOY, 7, 45, "Kings of the Sea"),
        ("siege-of-winterfell.agotdb.xml", House.STARK, 7, 60, None),
    ],
)
def test_public_decks(public, real_cards, name, house, plots, cards, sets):
    deck = public(name).deck
    assert (deck.house, len(deck.plots), len(deck.cards)) == (house, plots, cards)
    for card in deck.ids if sets else ():
        assert sets in {printing.set for printing in real_cards.record(card).printings}
    found = [problem.kind for problem in problems(deck, real_cards)]
    assert found == ([] if plots == 7 else [Kind.PLOT_COUNT])
    assert read_deck(write_deck(deck, real_cards), real_cards) == Reading(deck)


def test_the_details_of_the_public_decks(public, real_cards):
    assert [str(note) for note in public("greyjoy-intro.o8d").notes] == [
        '"Randyl Tarly" was read as Randyll Tarly.'
    ]
    titles = [real_cards[card].title for card in public("lannister-intro.o8d").deck.cards]
    assert "Chella, Daughter of Cheyk" in titles
    siege = public("siege-of-winterfell.agotdb.xml")
    assert (siege.deck.agendas, siege.notes) == (("low_48",), ())
    assert {"core_7", "pots_37", "pots_35", "dotn_61"} <= set(siege.deck.cards)
    with pytest.raises(DeckError, match="second edition"):
        public("second-edition.o8d")


@pytest.mark.parametrize("house", ["stark", "lannister", "greyjoy"])
def test_an_intro_deck_typed_as_bare_titles_is_the_same_deck(public, real_cards, house):
    deck = public(f"{house}-intro.o8d").deck
    typed = "\n".join([f"House: {house}", *(real_cards[card].title for card in deck.ids)])
    assert read_deck(typed, real_cards).deck == deck
