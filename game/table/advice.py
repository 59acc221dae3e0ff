"""Asking the adviser, and its answers as banners."""

from functools import partial

from game.session.adviser import Question
from game.session.news import Hinted, Judged, Rewound
from game.table import speech
from game.table.banners import Banner
from game.table.board import Pointed
from game.table.dialogs.new_game import ask_for_new_game
from game.table.dialogs.rows import Button
from game.table.stage import Answer, Stage


def ask(stage: Stage, question: Question) -> None:
    stage.close_all()
    stage.forget_advice()
    stage.asked_at = stage.now
    stage.session.adviser.ask(question)


def show_answer(stage: Stage, answer: Answer) -> None:
    stage.answer = answer
    stage.board.selected = None
    if not isinstance(answer, Judged) and answer.move:
        stage.board.pointed = Pointed(answer.move, is_mistake=isinstance(answer, Rewound))
    stage.announce(_words_and_offer(stage, answer)[0])


def thinking_banner(stage: Stage) -> Banner | None:
    if not stage.shows_thinking:
        return None
    return Banner(stage.text("advice.thinking"), close=stage.session.adviser.cancel)


def answer_banner(stage: Stage) -> Banner | None:
    if stage.answer is None:
        return None
    return Banner(*_words_and_offer(stage, stage.answer), stage.forget_advice)


def stuck_banner(stage: Stage) -> Banner | None:
    session = stage.session
    if stage.knows_is_stuck or not (session.game.takes_moves and session.adviser.is_stuck):
        return None

    def dismiss() -> None:
        stage.knows_is_stuck = True

    return Banner(stage.text("advice.stuck"), _way_out(stage), dismiss)


def _words_and_offer(stage: Stage, answer: Answer) -> tuple[str, Button | None]:
    text, position = stage.text, stage.session.game.position
    move = None if isinstance(answer, Judged) else answer.move
    order = speech.instruction(text, position, move) if move else ""
    certainty = "sure" if isinstance(answer, Rewound) and answer.is_certain else "unsure"
    solution = Button("solution", text("advice.show_me"), partial(ask, stage, "solution"))
    show_me = finish_button(stage) or solution
    match answer:
        case Rewound(move=None) if stage.session.game.overtime:
            return text("advice.no_way_back.late"), _new_game(stage)
        case Rewound(move=None):
            return text(f"advice.no_way_back.{certainty}"), _new_game(stage)
        case Rewound():
            return text(f"advice.rewound.{certainty}", move=order), None
        case _ if answer.verdict == "unwinnable":
            return text("advice.lost"), _way_out(stage)
        case Hinted(verdict="winnable") if move:
            return text("advice.hint", move=order), show_me
        case Hinted() if move:
            return text("advice.guess", move=order), None
        case _ if answer.verdict == "winnable":
            return text("advice.winnable"), show_me
        case _:
            return text("advice.unknown"), _way_out(stage)


def finish_button(stage: Stage) -> Button | None:
    session = stage.session
    if not session.finishing_moves():
        return None
    return Button("finish", stage.text("tool.finish"), session.auto_finish, "finish")


def _way_out(stage: Stage) -> Button:
    if not stage.session.game.can_undo:
        return _new_game(stage)
    return Button("rewind", stage.text("advice.go_back"), partial(ask, stage, "rewind"))


def _new_game(stage: Stage) -> Button:
    return Button("give-up", stage.text("menu.new"), partial(ask_for_new_game, stage))
