"""Leaving one game for another. A game under way is never lost without a question."""

from functools import partial

from game.rules.presets import PRESETS, Rules
from game.table.dialogs.rows import Button, buttons, described_option, words
from game.table.sheet import Run
from game.table.stage import Dialog, Stage


def leave_game(
    stage: Stage,
    start: Run,
    *,
    keeps_dialogs: bool = False,
    also: Button | None = None,
    confirmation: str = "leave.confirm",
) -> None:
    """Calls `start`, after asking if a game is under way. `also` is another answer to offer."""

    def go(was_asked: bool) -> None:
        if not keeps_dialogs:
            stage.close_all()
        elif was_asked:
            stage.close()
        start()

    def question(stage: Stage) -> Dialog:
        text = stage.text
        answers = [
            Button("cancel", text("leave.cancel"), stage.dismiss),
            *([also] if also else []),
            Button("confirm", text(confirmation), partial(go, True), is_primary=True),
        ]
        warning = "leave.overtime" if stage.session.game.overtime else "leave.warning"
        rows = [words(text(warning), align="centre")]
        return Dialog("leave", text("leave.title"), rows, [buttons(*answers)], first_focus="cancel")

    if stage.session.game.is_in_play:
        stage.open(question)
    else:
        go(False)


def ask_for_new_game(stage: Stage) -> None:
    def restart() -> None:
        stage.close_all()
        stage.session.restart()

    also = Button("restart", stage.text("menu.restart"), restart)
    leave_game(stage, stage.session.new_game, also=also)


def change_rules(stage: Stage, rules: Rules, *, keeps_dialogs: bool = False) -> None:
    def start() -> None:
        stage.choose(rules=rules)
        stage.session.new_game(rules)

    leave_game(stage, start, keeps_dialogs=keeps_dialogs)


def presets_dialog(stage: Stage) -> Dialog:
    text, current = stage.text, stage.session.game.rules
    rows = []
    for name, rules in PRESETS.items():
        run = stage.close if rules == current else partial(change_rules, stage, rules)
        button = Button(f"rules-{name}", text(f"preset.{name}"), run)
        rows.append(described_option(button, text(f"preset.{name}.about"), rules == current))
    return Dialog("presets", text("presets.title"), rows, first_focus=f"rules-{current.preset}")
