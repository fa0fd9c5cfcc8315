"""What is printed on a card: plain data that can be stored and sent."""

from collections.abc import Mapping

from msgspec import Struct

from got_tui.core.terms import CardType, Crest, House, Icon, Immunity, Keyword

BUILT_IN = "built-in"


class CardFace(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One distinct card. What its text does is declared elsewhere, under the same id."""

    id: str
    title: str
    type: CardType
    houses: tuple[House, ...] = ()
    unique: bool = False
    cost: int = 0  # with the Shadow crest this is the whole cost: 2 plus the listed cost
    strength: int = 0
    icons: tuple[Icon, ...] = ()
    naval: tuple[Icon, ...] = ()  # the icons that carry a naval enhancement
    crests: tuple[Crest, ...] = ()
    traits: tuple[str, ...] = ()
    keywords: tuple[Keyword, ...] = ()
    allows: tuple[str, ...] = ()  # the traits that "No attachments" excepts
    immune: tuple[Immunity, ...] = ()
    immune_to_opponents: tuple[Immunity, ...] = ()
    prized: int = 0
    # A plot's three numbers. On any other card, gold and initiative are bonuses.
    gold: int = 0
    initiative: int = 0
    claim: int = 0
    influence: int = 0
    only: tuple[House, ...] = ()  # "House X only"
    limit: int = 3  # copies in a deck, or in a plot deck
    text: str = ""  # one ability a line
    set: str = BUILT_IN
    by_hand: bool = False  # some of its text is not enforced, so its player carries it out


Pool = Mapping[str, CardFace]
"""The cards that exist, by id."""
