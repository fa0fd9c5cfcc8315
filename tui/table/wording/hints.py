"""A bot's suggestion, and its reason."""

from collections.abc import Sequence

from got_tui.core.commands import Answer
from got_tui.core.decisions import Decision
from got_tui.tui.table.scene import Scene
from got_tui.tui.table.wording import prompts
from got_tui.tui.table.wording.stats import plainly
from got_tui.tui.table.wording.voice import capital

REASONS: dict[str, str] = {}


def suggestion(
    scene: Scene, decision: Decision, answer: Answer, reason: str, cards: Sequence[int]
) -> str:
    voice, tr = scene.voice, scene.voice.tr
    names = [prompts.option_name(voice, decision, decision.options[pick]) for pick in answer.picks]
    move = (
        voice.listed(names)
        if names
        else answer.name or capital(prompts.confirming(voice, decision, ()))
    )
    about = voice.listed(map(scene.title, cards))
    why = tr(REASONS[reason], cards=about) if reason in REASONS else plainly(reason)
    return tr("Hint: {move}. {why}", move=move, why=why)
