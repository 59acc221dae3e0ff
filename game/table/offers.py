"""Which banner the table shows, if any: the most pressing of what it has to say or offer."""

from functools import partial

from game.rules.presets import PRESETS
from game.table.advice import answer_banner, finish_button, stuck_banner, thinking_banner
from game.table.banners import Banner
from game.table.dialogs.new_game import change_rules, leave_game
from game.table.dialogs.rows import Button
from game.table.sharing import challenge_words, watch_rival
from game.table.stage import Stage

_TIP_LASTS_MOVES = 8


def current_banner(stage: Stage) -> Banner | None:
    offers = (
        _playback,
        thinking_banner,
        answer_banner,
        _finish,
        stuck_banner,
        _link,
        _challenge,
        _tip,
    )
    return next((banner for offer in offers if (banner := offer(stage))), None)


def _playback(stage: Stage) -> Banner | None:
    text, playback = stage.text, stage.playback
    if playback is None:
        return None
    words = text(f"watch.{playback.kind}", played=playback.played, moves=len(playback.moves))
    key = "watch.back" if stage.session.game.has_started else "number.play"
    return Banner(words, Button("stop", text(key), partial(stage.watch, None)))


def _finish(stage: Stage) -> Banner | None:
    offer = finish_button(stage)
    return Banner(offer=offer) if offer else None


def _link(stage: Stage) -> Banner | None:
    session, text = stage.session, stage.text
    if not session.has_link_waiting:
        return None

    def dismiss() -> None:
        session.has_link_waiting = False

    offer = Button("link", text("link.offer"), partial(leave_game, stage, session.follow_link))
    return Banner(text("link.waiting"), offer, dismiss)


def _challenge(stage: Stage) -> Banner | None:
    rival = stage.session.rival
    if rival is None or stage.session.game.has_started:
        return None
    watch = Button("watch", stage.text("menu.watch"), partial(watch_rival, stage, rival))
    return Banner(challenge_words(stage, rival), watch)


def _tip(stage: Stage) -> Banner | None:
    game, text = stage.session.game, stage.text
    if stage.settings.tip_seen or game.rules != PRESETS["challenge"]:
        return None
    dismiss = partial(stage.choose, tip_seen=True)
    if game.history.played >= _TIP_LASTS_MOVES:
        dismiss()
        return None

    def go_traditional() -> None:
        dismiss()
        change_rules(stage, PRESETS["relaxed"])

    offer = Button("traditional", text("tip.offer"), go_traditional)
    return Banner(text("tip.both_ways"), offer, dismiss)
