"""Links to a deal or to a finished game, and the game that such a link has brought."""

from functools import lru_cache

from game.rules.links import LinkTooLongError, encode_link
from game.rules.position import opening
from game.rules.records import Record, positions_of
from game.rules.scoring import Score, score_of
from game.table.playback import Playback
from game.table.requests import Share
from game.table.stage import Stage
from game.text import clock_text


def share_deal(stage: Stage) -> None:
    game, words = stage.session.game, stage.text("share.deal")
    if game.deal and not game.rules.is_custom:
        stage.requests.append(Share(words, f"deal={game.deal}&rules={game.rules.preset}", ""))
    else:
        _share(stage, words, Record(game.deck, game.rules, game.deal))


def share_game(stage: Stage) -> None:
    game = stage.session.game
    _share(stage, stage.text("share.game", score=game.score.total), game.record())


def _share(stage: Stage, words: str, record: Record) -> None:
    try:
        stage.requests.append(Share(words, "", f"game={encode_link(record)}"))
    except LinkTooLongError:
        stage.notify(stage.text("notice.too_long_to_share"))


@lru_cache(maxsize=1)
def score_to_beat(rival: Record) -> Score:
    """Worked out from the moves. Only the time is taken on trust."""
    return score_of(positions_of(rival)[-1], rival.seconds)


def challenge_words(stage: Stage, rival: Record) -> str:
    text, score = stage.text, score_to_beat(rival)
    sentences = [text("rival.to_beat", score=score.total)]
    if score.time:
        sentences.append(text("rival.declared_time", points=score.time))
    if rival.rules.is_custom:
        limit = rival.rules.time_limit
        values = (
            text(f"settings.build.{rival.rules.build}"),
            text("tag.draw", draw=rival.rules.draw),
            clock_text(limit) if limit else text("rival.no_clock"),
        )
        sentences.append(text("rival.custom", values=", ".join(values).lower()))
    if rival.assisted:
        sentences.append(text("rival.assisted"))
    return " ".join(sentences)


def watch_rival(stage: Stage, rival: Record) -> None:
    stage.close_all()
    stage.session.mark_assisted()  # the replay shows the hidden cards
    stage.watch(Playback("replay", opening(rival.deck, rival.rules), rival.moves, rival.seconds))
