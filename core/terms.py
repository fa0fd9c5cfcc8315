"""The game's own words. Their values are what travels and what is stored."""

from enum import StrEnum

MIN_SEATS = 2
MAX_SEATS = 6
POWER_TO_WIN = 15
GOLD_PENALTY = 2


class House(StrEnum):
    STARK = "Stark"
    LANNISTER = "Lannister"
    BARATHEON = "Baratheon"
    TARGARYEN = "Targaryen"
    GREYJOY = "Greyjoy"
    MARTELL = "Martell"
    # The Neutral Faction is a House card only: a neutral card has no House at all.
    NEUTRAL = "Neutral"


class CardType(StrEnum):
    CHARACTER = "character"
    LOCATION = "location"
    ATTACHMENT = "attachment"
    EVENT = "event"
    PLOT = "plot"
    AGENDA = "agenda"
    HOUSE = "house"
    TITLE = "title"


class Icon(StrEnum):
    """A challenge icon, and so also a type of challenge."""

    MILITARY = "military"
    INTRIGUE = "intrigue"
    POWER = "power"


class Crest(StrEnum):
    WAR = "War"
    NOBLE = "Noble"
    LEARNED = "Learned"
    HOLY = "Holy"
    SHADOW = "Shadow"


class Keyword(StrEnum):
    """Keywords with no argument. `CardFace` has fields for Immune and Prized."""

    STEALTH = "stealth"
    RENOWN = "renown"
    DEADLY = "deadly"
    NO_ATTACHMENTS = "no_attachments"
    LIMITED = "limited"
    SETUP = "setup"
    DEATHBOUND = "deathbound"
    INTIMIDATE = "intimidate"
    JOUST = "joust"
    MELEE = "melee"
    AMBUSH = "ambush"
    INFAMY = "infamy"
    STALWART = "stalwart"
    VIGILANT = "vigilant"
    VENGEFUL = "vengeful"


class Immunity(StrEnum):
    EVENTS = "events"
    CHARACTER_ABILITIES = "character_abilities"
    LOCATION_EFFECTS = "location_effects"
    ATTACHMENT_EFFECTS = "attachment_effects"
    PLOT_EFFECTS = "plot_effects"
    TRIGGERED_EFFECTS = "triggered_effects"
    NON_PLOT_EFFECTS = "non_plot_effects"
    CARD_EFFECTS = "card_effects"


class Phase(StrEnum):
    SETUP = "setup"
    PLOT = "plot"
    DRAW = "draw"
    MARSHALLING = "marshalling"
    CHALLENGES = "challenges"
    DOMINANCE = "dominance"
    STANDING = "standing"
    TAXATION = "taxation"
    EPIC = "epic"  # only when a card calls for one, after dominance


class Zone(StrEnum):
    DECK = "deck"
    HAND = "hand"
    PLAY = "play"
    DUPLICATES = "duplicates"
    DISCARD = "discard"
    DEAD = "dead"
    SHADOWS = "shadows"
    PLOT_DECK = "plot_deck"
    PLOT = "plot"
    USED = "used"
    COMMAND = "command"  # the House card, agendas and the title
    FACE_DOWN = "face_down"  # setup cards or a picked plot, before all are turned up
    LIMBO = "limbo"  # an event while it resolves
    ASIDE = "aside"  # out of play and face up
    HOLD = "hold"  # out of play and face down
    NOWHERE = "nowhere"


class Until(StrEnum):
    """When a lasting effect ends, and the span of a limit."""

    CHALLENGE = "challenge"
    PHASE = "phase"
    ROUND = "round"
    GAME = "game"


# Short names, for the rules and for cards. They are also quicker to look up than members.
STARK, LANNISTER, BARATHEON = House.STARK, House.LANNISTER, House.BARATHEON
TARGARYEN, GREYJOY, MARTELL = House.TARGARYEN, House.GREYJOY, House.MARTELL
CHARACTER, LOCATION, ATTACHMENT = CardType.CHARACTER, CardType.LOCATION, CardType.ATTACHMENT
EVENT = CardType.EVENT
MILITARY, INTRIGUE, POWER = ICONS = Icon.MILITARY, Icon.INTRIGUE, Icon.POWER
WAR, NOBLE, LEARNED, HOLY = Crest.WAR, Crest.NOBLE, Crest.LEARNED, Crest.HOLY
SHADOW = Crest.SHADOW
STEALTH, RENOWN, DEADLY = Keyword.STEALTH, Keyword.RENOWN, Keyword.DEADLY
NO_ATTACHMENTS, LIMITED, INFAMY = Keyword.NO_ATTACHMENTS, Keyword.LIMITED, Keyword.INFAMY
INTIMIDATE, JOUST, MELEE = Keyword.INTIMIDATE, Keyword.JOUST, Keyword.MELEE
DEATHBOUND, STALWART = Keyword.DEATHBOUND, Keyword.STALWART
VIGILANT, VENGEFUL = Keyword.VIGILANT, Keyword.VENGEFUL
PLOT_PHASE, DRAW_PHASE, MARSHALLING = Phase.PLOT, Phase.DRAW, Phase.MARSHALLING
CHALLENGES, DOMINANCE, STANDING_PHASE = Phase.CHALLENGES, Phase.DOMINANCE, Phase.STANDING
TAXATION = Phase.TAXATION
DECK, HAND, PLAY, DUPLICATES = Zone.DECK, Zone.HAND, Zone.PLAY, Zone.DUPLICATES
DISCARD, DEAD, SHADOWS, COMMAND = Zone.DISCARD, Zone.DEAD, Zone.SHADOWS, Zone.COMMAND
PLOT_DECK, PLOT, USED, FACE_DOWN = Zone.PLOT_DECK, Zone.PLOT, Zone.USED, Zone.FACE_DOWN
LIMBO, ASIDE, HOLD, NOWHERE = Zone.LIMBO, Zone.ASIDE, Zone.HOLD, Zone.NOWHERE
CHALLENGE, PHASE, ROUND, GAME = Until.CHALLENGE, Until.PHASE, Until.ROUND, Until.GAME
ANY_PHASE = "any"
