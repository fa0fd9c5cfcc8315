"""A bot's suggestion, and its reason."""

from got_tui.core.commands import Answer
from got_tui.core.decisions import Decision, Option, Prompt
from got_tui.tui.i18n import N_
from got_tui.tui.table.scene import Scene
from got_tui.tui.table.wording import prompts
from got_tui.tui.table.wording.voice import capital

REASONS = {
    "best": N_("It leaves you best placed."),
    "wins_game": N_("It wins the game."),
    "stops_win": N_("Otherwise you lose the game."),
    "keep_hand": N_("This hand sets up well."),
    "weak_hand": N_("This hand sets up too little."),
    "setup": N_("It uses your gold well, and you draw a card for each one laid."),
    "plot_gold": N_("You have cards to pay for."),
    "plot_claim": N_("You should win challenges this round, so claim counts."),
    "plot_initiative": N_("It should let you pick who goes first."),
    "plot_effect": N_("Its text suits this position."),
    "go_first": N_("Strike before they do."),
    "go_last": N_("See what they do first, then attack freely."),
    "strength": N_("The most strength for your gold."),
    "income": N_("Income pays for itself early in the game."),
    "duplicate": N_("A duplicate is free, and saves the card once."),
    "develop": N_("It adds to your board."),
    "nothing_to_play": N_("Nothing else is worth playing now."),
    "unopposed": N_("Nobody can defend it, so it also gains a power."),
    "cannot_be_stopped": N_("They have too little strength to stop it."),
    "draws_defenders": N_("Stopping it would kneel their characters."),
    "keep_defenders": N_("Keep characters standing to defend."),
    "keep_dominance": N_("Your standing characters win dominance."),
    "no_good_attack": N_("No challenge left is worth making."),
    "bypass": N_("Their strongest defence is bypassed."),
    "wins_defence": N_("This wins the challenge."),
    "deny_unopposed": N_("You lose, but they gain no unopposed power."),
    "save_strength": N_("Defending costs more than it saves."),
    "least_loss": N_("You will miss it least."),
    "best_target": N_("It does most there."),
    "turns_challenge": N_("It turns the challenge your way."),
    "saves_card": N_("It saves a card worth more than the price."),
    "worth_it": N_("It gains more than it costs."),
    "wait": N_("Keep it for a better moment."),
}


def _name(scene: Scene, decision: Decision, option: Option) -> str:
    if decision.prompt is Prompt.FIRST_PLAYER and option.seat is not None:
        return scene.voice.tr("{name} goes first.", name=scene.voice.player(option.seat)).rstrip(
            "."
        )
    return prompts.option_name(scene.voice, decision, option)


def suggestion(scene: Scene, decision: Decision, answer: Answer, reason: str) -> str:
    voice, tr = scene.voice, scene.voice.tr
    names = [_name(scene, decision, decision.options[pick]) for pick in answer.picks]
    move = (
        voice.listed(names)
        if names
        else answer.name or capital(prompts.confirming(voice, decision, ()))
    )
    why = tr(REASONS.get(reason, REASONS["best"]))
    if decision.seat != scene.you:
        name = voice.player(decision.seat)
        return tr("Hint for {name}: {move}. {why}", name=name, move=move, why=why)
    return tr("Hint: {move}. {why}", move=move, why=why)
