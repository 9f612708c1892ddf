"""Hints, tips and the review."""

from functools import cache

from gallery.games import finished, in_round, moment
from gallery.sitter import Sitter
from game.coach.review import Review, reviewing
from scenes.coach.review import ReviewSheet

SECONDS_A_TURN = 0.01  # a hasty review looks like a careful one


@cache
def _review(game: str) -> Review:
    return next(report for report in reviewing(finished(game), SECONDS_A_TURN) if isinstance(report, Review))


def tip(sitter: Sitter, game: str) -> None:
    sitter.shows_tips = True
    sitter.arrive(moment(game, in_round(6)))


def hint(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(8)))
    _ask_for_hint(sitter)


def hint_among_four(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(8), players=4))
    _ask_for_hint(sitter)


def _ask_for_hint(sitter: Sitter) -> None:
    sitter.click("hint")
    sitter.look_away()
    sitter.wait_for(lambda: sitter.play.coach.hint.advice)
    sitter.settle()


def review_working(sitter: Sitter, game: str) -> None:
    sitter.resume(finished(game)).play.show_review()
    assert isinstance(sitter.scene, ReviewSheet)
    sitter.scene.job.close()
    sitter.settle()


def review(sitter: Sitter, game: str) -> None:
    review_working(sitter, game)
    assert isinstance(sitter.scene, ReviewSheet)
    sitter.scene.job.latest = _review(game)
    sitter.settle()


def review_moment(sitter: Sitter, game: str) -> None:
    review(sitter, game)
    sitter.click(sitter.first_key("moment:"))
    sitter.look_away()
    sitter.settle()
