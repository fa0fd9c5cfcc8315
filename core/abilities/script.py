"""A card's face joined with its abilities, sorted for the rules to look up."""

from got_tui.core.abilities.grammar import Node
from got_tui.core.abilities.kinds import Ability, Attaches
from got_tui.core.cards.face import CardFace
from got_tui.core.terms import COMMAND, EVENT, HAND, LIMBO, PLAY, PLOT, SHADOW, CardType, Zone

NODES: dict[str, Node] = {}
"""Every declared ability and effect, by address."""

_HOME = {
    CardType.PLOT: PLOT,
    CardType.AGENDA: COMMAND,
    CardType.HOUSE: COMMAND,
    CardType.TITLE: COMMAND,
}


def register(name: str, abilities: tuple[Ability, ...]) -> tuple[Ability, ...]:
    """Number a card's abilities, and give all that is in them an address."""
    for number, ability in enumerate(sorted(abilities, key=lambda it: not it.triggered)):
        if ability.number < 0:
            ability.number = number
    for place, node in enumerate(node for ability in abilities for node in ability.walk()):
        if not node.address:
            node.address = f"{name}#{place}"
            NODES[node.address] = node
    return abilities


RULE, CLAIM = register("rule", (Ability(), Ability()))
CLAIM.kind = CLAIM.word = "claim"
CLAIM.cancellable = True


class Script:
    __slots__ = ("abilities", "active_in", "attaches", "face", "has_immunity", "modifies")

    def __init__(self, face: CardFace, abilities: tuple[Ability, ...]) -> None:
        self.face, self.abilities = face, abilities
        self.has_immunity = bool(face.immune or face.immune_to_opponents)
        self.modifies = {stat for ability in abilities for stat, _ in ability.modifiers}
        self.attaches = next((it for it in abilities if isinstance(it, Attaches)), None)
        self.active_in: dict[Zone, tuple[Ability, ...]] = {}
        for ability in abilities:
            if ability.keys or ability.modifiers:
                for zone in ability.zones or (_usual_zone(face, ability),):
                    self.active_in[zone] = (*self.active_in.get(zone, ()), ability)


def _usual_zone(face: CardFace, ability: Ability) -> Zone:
    if face.type == EVENT and ability.triggered:
        return LIMBO if SHADOW in face.crests else HAND
    return _HOME.get(face.type, PLAY)
