"""The deals of the day, one for each preset."""

from functools import partial

from game.rules.presets import PRESETS
from game.table.dialogs.new_game import leave_game
from game.table.dialogs.rows import Button, described_option, words
from game.table.stage import Dialog, Row, Stage


def daily_dialog(stage: Stage) -> Dialog:
    rows = [_option(stage, preset) for preset in PRESETS]
    rows.append(words(stage.text("daily.about"), soft=True, align="centre"))
    first_focus = f"daily-{stage.session.game.rules.preset}"
    return Dialog("daily", stage.text("menu.daily"), rows, first_focus=first_focus)


def _option(stage: Stage, preset: str) -> Row:
    text, session = stage.text, stage.session
    summary, is_in_hand = session.daily_summary(preset), session.has_daily_in_hand(preset)
    facts = [text("daily.won" if summary.is_won_today else "daily.open")]
    if summary.first_score is not None:
        facts.append(text("daily.first_score", score=summary.first_score))
    if summary.streak:
        facts.append(text("daily.streak", count=summary.streak))
    start = partial(leave_game, stage, partial(session.play_daily, preset))
    button = Button(
        f"daily-{preset}", text(f"preset.{preset}"), stage.close_all if is_in_hand else start
    )
    return described_option(button, " · ".join(facts), is_in_hand)
