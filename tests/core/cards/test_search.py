import pytest

from got_tui.core.cards.search import Search
from got_tui.core.decks.findings import Refusal
from tests.core.decks.made_up import POOL


def find(query):
    return [face.id for face in POOL.index(Search).find(query)]


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("WOLF rider", ["core_1"]),
        ("maester’s", ["core_2"]),
        ("café", ["core_10"]),
        ("raider", ["kotse_1"]),
        ("caw", ["core_2"]),
        ("core_7", ["core_7"]),
        ('text:"caw twice"', ["core_2"]),
        ('"any phase: caw', ["core_2"]),
        ("Phase: caw", ["core_2"]),
        ("title:caw", []),
        ("trait:raid", ["kotse_1"]),
        ("house:greyjoy,martell", ["kotse_1", "kotse_2"]),
        ("house:lann type:events", ["core_7"]),
        ("house:neutral type:location", ["core_8"]),
        ("cost>2", ["kotse_2"]),
        ("cost<=1 type:character", ["stark/eddard-stark", "stark/pikeman"]),
        ("cost:0", ["stark/eddard-stark"]),
        ("gold:4", ["plot/quiet-year"]),
        ("icon:military", ["core_1"]),
        ("icon:naval", ["kotse_1"]),
        ("crest:shadow", ["kotse_2"]),
        ("keyword:stealth", ["core_1"]),
        ("is:by-hand", ["core_2", "low_91"]),
        ("-is:enforced -type:agenda", ["core_2"]),
        ("eddard is:printed", ["core_9"]),
        ("keep set:low", ["core_3"]),
        ('twin set:"lords of winter"', ["low_5"]),
        ("wolf house:", ["core_1"]),
    ],
)
def test_queries(query, found):
    assert find(query) == found


def test_no_query_finds_every_card():
    assert sorted(find(" ")) == sorted(POOL)


def test_titles_come_before_text():
    assert find("twice") == ["core_14", "core_2"]


@pytest.mark.parametrize("query", ["colour:red", "house:tyrell", "cost:cheap", "is:nice"])
def test_a_bad_filter_says_what_would_do(query):
    with pytest.raises(Refusal, match=f'Cannot search for "{query}". Try: '):
        find(query)


def test_built_in_cards_are_found_in_another_language():
    def translate(face):
        return ("Копейщик" if face.title == "Pikeman" else face.title), (), ""

    assert [face.id for face in Search(POOL, translate).find("копей")] == ["stark/pikeman"]
