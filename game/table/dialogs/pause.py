"""The pause, which a hidden page and a resumed game also open."""

from game.table.dialogs.rows import Button, buttons, words
from game.table.stage import Dialog, Stage


def pause_dialog(stage: Stage) -> Dialog:
    text = stage.text
    key = "pause.saved" if stage.session.store.is_saving else "pause.unsaved"
    resume = Button("resume", text("pause.resume"), stage.close, is_primary=True)
    rows = [words(text(key), align="centre")]
    return Dialog("pause", text("pause.title"), rows, [buttons(resume)], first_focus="resume")
