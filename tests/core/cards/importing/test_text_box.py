import json

import pytest

from got_tui.core.cards.importing.faces import read_card_list
from got_tui.core.terms import Crest, House, Icon, Immunity, Keyword
from tests.core.decks.made_up import row


def face(text=None, declared=False, **fields):
    data = json.dumps([row("core_1", "Old Tom", text=text, **fields)]).encode()
    return read_card_list(data, lambda card: declared)["core_1"]


@pytest.mark.parametrize(
    ("text", "field", "value"),
    [
        (None, "keywords", ()),
        ("Renown. Deadly", "keywords", (Keyword.RENOWN, Keyword.DEADLY)),
        ("No Attachments.\nstealth.", "keywords", (Keyword.NO_ATTACHMENTS, Keyword.STEALTH)),
        ("Limited.Melee.", "keywords", (Keyword.LIMITED, Keyword.MELEE)),
        ("No attachments except Hat or Boot.", "allows", ("Hat", "Boot")),
        ("No attachments except Hat.", "keywords", (Keyword.NO_ATTACHMENTS,)),
        (
            "Immune to plot card effects and events.",
            "immune",
            (Immunity.PLOT_EFFECTS, Immunity.EVENTS),
        ),
        ("Old Tom is immune to events.", "immune", (Immunity.EVENTS,)),
        ("Immune to opponent’s events.", "immune_to_opponents", (Immunity.EVENTS,)),
        ("Immune to opponents' events.", "immune", ()),
        ("Prized 2.", "prized", 2),
        ("[+2 Income]\n[+1 Influence]", "gold", 2),
        ("[+2 Income] [+1 Influence]", "influence", 1),
        ("[-1 Initiative]", "initiative", -1),
        ("House Stark Only", "only", (House.STARK,)),
        ("House Martell or Greyjoy only.", "only", (House.MARTELL, House.GREYJOY)),
        ("Neutral Faction only.", "only", (House.NEUTRAL,)),
        ("Any House except Stark.", "only", tuple(House)[1:]),
        ("Limit 1 per deck.7", "limit", 1),
    ],
)
def test_text_that_a_face_holds_is_enforced(text, field, value):
    found = face(text)
    assert getattr(found, field) == value
    assert not found.by_hand


@pytest.mark.parametrize(
    "text",
    [
        "Immune to Tuesdays.",
        "Immune to events and Tuesdays.",
        "No attachments except a single Hat.",
        "No Hat attachments.",
        "House Stark character only.",
        "Attach to a barn.",
        "Limit 1 per character.",
        "[+X Gold]",
        "Prized X.",
        "Stealth. Old Tom hums.",
        "Stealth.\nAny Phase: Hum.",
    ],
)
def test_any_other_text_is_played_by_hand_until_it_is_declared(text):
    assert face(text).by_hand
    assert not face(text, declared=True).by_hand


@pytest.mark.parametrize(
    "text",
    [
        "While it rains, Old Tom gains stealth.",
        'Your barns gain "Tall. Stealth. Prized 1."',
        "Your barns gain 'Tall. Stealth. Immune to events. Wide.'",
        "Any Phase: Hum. Deadly.",
        "Attached barn gains:\n[+1 Income]\n[+1 Influence]",
        "If it rains, Old Tom is immune to events.",
        "Limited Response: Hum.",
    ],
)
def test_conditional_and_granted_text_is_not_on_the_face(text):
    found = face(text, income=1, influence=1)
    assert (found.keywords, found.immune, found.prized) == ((), (), 0)
    assert (found.gold, found.influence) == (0, 0)


def test_keywords_count_beside_text_that_is_played_by_hand():
    found = face("Cook character only. Setup.\nAny Phase: Hum.\n[+1 Influence]")
    assert (found.keywords, found.influence, found.by_hand) == ((Keyword.SETUP,), 1, True)


def test_text_has_one_ability_a_line():
    found = face("Renown.Any Phase: Hum a\ntune. Response: Bow.\n\n[+1 Income]")
    assert found.text == "Renown.\nAny Phase: Hum a tune.\nResponse: Bow.\n[+1 Income]"
    quoted = 'Barns gain "Tall. Response: Creak."'
    assert face(quoted).text == quoted


def test_text_never_holds_an_escape_code():
    assert face("Hum\x1b[2J\u202e.").text == "Hum[2J."


def test_a_number_that_the_list_lacks_means_by_hand():
    assert face(cost=None).by_hand
    assert face(strength=None).by_hand


def test_a_shadow_card_costs_two_more_than_is_listed():
    found = face(cost=1, crest=["Shadow"])
    assert (found.cost, found.crests) == (3, (Crest.SHADOW,))


def test_a_naval_icon_is_still_an_icon():
    found = face(icons=["Power (Naval)", "Military"])
    assert (found.icons, found.naval) == ((Icon.MILITARY, Icon.POWER), (Icon.POWER,))


def test_traits_are_mended():
    assert face(traits=["Ally, Quartheen", "Trator"]).traits == ("Ally", "Qartheen", "Traitor")
