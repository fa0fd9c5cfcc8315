"""The indexes of abilities in force, so that nothing has to scan every card."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from got_tui.core.abilities.grammar import Amount
from got_tui.core.rules.card import Card
from got_tui.core.rules.records import Lasting, Mod, Use
from got_tui.core.rules.state import Hooks, State
from got_tui.core.terms import Until


def hook(g: State, card: Card) -> None:
    """Index the abilities that work where the card now is."""
    for ability in card.script.active_in.get(g.zone[card], ()):
        use = Use(card, g.controller[card], ability)
        if not ability.modifiers:
            _listen(g, use)
            continue
        anchor = ability.to.anchor
        subject = anchor(g, use) if anchor else None
        if subject or not anchor:
            _modify(g, use, subject, [amount for _, amount in ability.modifiers])


def unhook(g: State, card: Card) -> None:
    for ability in card.script.active_in.get(g.zone[card], ()):
        _drop(g, Use(card, 0, ability), lambda use: use.card is card and not use.lasting)


def begin_lasting(g: State, lasting: Lasting) -> None:
    g.lasting += (lasting,)
    if lasting.use.ability.modifiers:
        _modify(g, lasting.use, lasting.use.it, lasting.amounts)
    else:
        _listen(g, lasting.use)


def last(
    g: State, use: Use, until: Until, amounts: tuple[int, ...] = (), once: bool = False
) -> None:
    begin_lasting(g, Lasting(replace(use, lasting=True), until, amounts, once))


def end_lasting(g: State, ends: Callable[[Lasting], bool]) -> None:
    ended = [lasting for lasting in g.lasting if ends(lasting)]
    if ended:
        g.lasting = tuple([lasting for lasting in g.lasting if lasting not in ended])
        uses = [lasting.use for lasting in ended]
        for use in uses:
            _drop(g, use, uses.__contains__)


def expire(g: State, span: Until, waiting: bool = True) -> None:
    """End a span's modifiers, and with `waiting` its delayed effects and its limits too."""
    if g.lasting:
        end_lasting(g, lambda it: it.until == span and (waiting or bool(it.amounts)))
    if waiting and g.tallies:
        g.tallies = {tally: count for tally, count in g.tallies.items() if tally[0] != span}


def _listen(g: State, use: Use) -> None:
    index: Hooks = getattr(g, use.ability.index)
    for key in use.ability.keys:
        index[key] = (*index.get(key, ()), use)


def _modify(g: State, use: Use, subject: Card | None, amounts: Sequence[Amount]) -> None:
    simple = use.lasting and use.ability.condition is None
    for (stat, _), amount in zip(use.ability.modifiers, amounts, strict=True):
        stat = stat or use.word
        table = g.mods.get(stat, {})
        g.mods[stat] = {**table, subject: (*table.get(subject, ()), Mod(use, amount, simple))}


def _drop(g: State, like: Use, goes: Callable[[Use], bool]) -> None:
    """Empty entries are deleted, as `stat in g.mods` is the quick way to rule a stat out."""
    ability = like.ability
    for stat, _ in ability.modifiers:
        stat = stat or like.word
        table = {
            subject: kept
            for subject, mods in g.mods.get(stat, {}).items()
            if (kept := tuple([mod for mod in mods if not goes(mod.use)]))
        }
        if table:
            g.mods[stat] = table
        else:
            g.mods.pop(stat, None)
    for key in ability.keys:
        index: Hooks = getattr(g, ability.index)
        if uses := tuple([use for use in index.get(key, ()) if not goes(use)]):
            index[key] = uses
        else:
            index.pop(key, None)
