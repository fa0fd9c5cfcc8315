"""The six starter decks. tests/bench/balance.py shows what a change does to them."""

from got_tui.core.cards.builtin.section import FACES
from got_tui.core.decks.deck import Deck
from got_tui.core.terms import House

_PLOTS = {
    House.STARK: """Harvest Feast, Pitched Battle, Marriage Pact, Man the Walls, Fire and Sword,
        Wise Counsel, The Long Night""",
    House.LANNISTER: """Harvest Feast, Pitched Battle, Marriage Pact, Web of Lies, Peace Banner,
        Wise Counsel, Red Wedding""",
    House.BARATHEON: """Royal Progress, Pitched Battle, On Campaign, Coronation, Grand Tourney,
        Man the Walls, The Long Night""",
    House.TARGARYEN: """Harvest Feast, Night March, On Campaign, Busy Forges, Red Comet,
        Wise Counsel, Bloody Flux""",
    House.GREYJOY: """Wise Counsel, Pitched Battle, On Campaign, Reaving Season, Ravens Shot Down,
        Harvest Feast, The Long Night""",
    House.MARTELL: """Marriage Pact, Pitched Battle, On Campaign, Old Grudges, Harvest Feast,
        Wise Counsel, The Long Night""",
}
_CARDS = {
    House.STARK: """
        2 Eddard Stark, Robb Stark, 2 Catelyn Stark, 2 Arya Stark, Sansa Stark, Bran Stark,
        The Blackfish, Roose Bolton, Maester Luwin, Grey Wind, Greatjon Umber, 3 Gate Sentry,
        3 Manderly Envoy, 3 Bog Hunter, 3 Mormont Axes, 2 Karstark Horse, Jon Snow, Samwell Tarly,
        3 Mummer, Freerider,
        3 Winter Town, 3 Toll Bridge, 2 Market Town, Winterfell, Moat Cailin, Heart Tree,
        Raven Loft,
        Ice, 2 Oaken Shield, Castle Steel,
        3 Hold the Gate, 2 Night Howls, 2 Swing the Sword, 2 The Pack Lives, Turn the Flank""",
    House.LANNISTER: """
        2 Tywin Lannister, 2 Cersei Lannister, 2 Tyrion Lannister, 2 Jaime Lannister, King Joffrey,
        Kevan Lannister, The Mountain, The Hound, Bronn, Pycelle, Qyburn, 3 Cupbearer,
        3 Paid Informer, 2 Goldsmith, 3 Red Cloaks, 3 Crakehall Pikes, Varys, Roose Bolton,
        3 Freerider,
        3 Lannisport Quay, 3 Toll Bridge, 2 Golden Tooth, 2 Casterly Rock, Black Cells, Raven Loft,
        2 Lion Dagger, 2 Crushing Debt, Fetters,
        3 A Fat Purse, 3 Quills and Ravens, A Better Offer, 2 Debts Repaid""",
    House.BARATHEON: """
        2 Robert Baratheon, 2 Stannis Baratheon, 2 Renly Baratheon, 2 Melisandre, Brienne of Tarth,
        Margaery Tyrell, Maester Cressen, 2 Davos Seaworth, 2 Loras Tyrell, Edric Storm,
        2 Queen's Men, 2 Shadow Child, 3 Red Acolyte, 2 Summer Knight, 3 Marcher Knight,
        2 Stormland Host, Landless Knight, Samwell Tarly, Mummer, Freerider,
        3 Weeping Town, 3 Toll Bridge, 2 Market Town, Storm's End, Dragonstone, 2 Nightfire,
        Warhammer, 2 Rainbow Cloak, Castle Steel,
        Trumpets at Dawn, 2 Hero's Hour, 2 By Right of Blood, 2 Second Wind, 2 Turn the Flank,
        Spoils of Victory""",
    House.TARGARYEN: """
        3 Daenerys, 2 Khal Drogo, 2 Drogon, Viserion, Rhaegal, Barristan Selmy, 2 Daario Naharis,
        Mirri Maz Duur, Viserys, Jorah Mormont, Illyrio Mopatis, Missandei, 3 Screamer,
        3 Freedman, 3 Qarth Warlock, 3 Unsullied, 3 Begging Brother,
        3 Pentos Manse, 3 Toll Bridge, 2 Market Town, 2 Great Pyramid, Vaes Dothrak, Daznak's Pit,
        3 Gilded Arakh, 2 Stone Egg, 2 Evening Shade, Destrier,
        3 Dragonflame, 3 Field of Ash, 2 Bride Gifts""",
    House.GREYJOY: """
        2 Balon Greyjoy, 2 Euron Greyjoy, 2 Asha Greyjoy, 2 Theon Greyjoy, 2 Aeron Damphair,
        Qarl the Maid, 2 Victarion, Dagmer Cleftjaw, Rodrik Harlaw, Grim Andrik, 2 Drowned Man,
        3 Shore Burners, 3 Night Reaver, 3 Mine Thrall, 3 Oarsmen, 2 Iron Fleet, Ygritte,
        Samwell Tarly, 3 Mummer,
        3 Lordsport, 3 Toll Bridge, 2 Market Town, Pyke, Longship, Nagga's Hill,
        2 Boarding Axe, 2 Kraken Helm,
        2 Sea Fog, 2 Axe Dance, 2 Kiss of Life, 2 Paid in Iron""",
    House.MARTELL: """
        2 Doran Martell, 2 Oberyn Martell, 2 Arianne Martell, Quentyn Martell, Ellaria Sand,
        2 Obara Sand, Tyene Sand, 2 Areo Hotah, 2 Nymeria Sand, Darkstar, Caleotte, 3 Spear Levy,
        3 River Orphan, 3 Dune Rider, 2 Bazaar Spy, 2 Boneway Host, Mummer, Daario Naharis,
        Jaqen H'ghar, Begging Brother, Freerider,
        3 Planky Town, 3 Toll Bridge, 2 Market Town, Sunspear, Water Gardens, Dry Well,
        2 Ashwood Spear, 2 Slow Venom,
        3 Scorpion's Sting, 2 False Retreat, 2 For Elia, Ripe Oranges, 2 Late Arrival""",
}


def _ids(titles: str) -> tuple[str, ...]:
    by_title = {face.title: face.id for face in FACES.values()}
    ids: list[str] = []
    for item in map(str.strip, titles.split(",")):
        copies, title = (int(item[0]), item[2:]) if item[0].isdigit() else (1, item)
        ids += [by_title[title]] * copies
    return tuple(ids)


def build_decks() -> dict[str, Deck]:
    return {
        house.lower(): Deck(house.lower(), house, _ids(_PLOTS[house]), _ids(cards))
        for house, cards in _CARDS.items()
    }
