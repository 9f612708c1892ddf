"""Hints, tips, the coach at one's side, the analysis and the review."""

from functools import cache

import pygame as pg

from gallery.driver import NAMES
from gallery.games import LONG_NAMES, SEEDS, in_round, moment, with_slips
from gallery.sitter import Sitter
from game.coach.reviewer import reviewing
from game.coach.reviews import Review
from scenes.coach.analysis import AnalysisScene
from scenes.coach.coach import SECONDS_BEFORE_OFFER
from scenes.coach.retry import RetryScene
from scenes.coach.review import ReviewScene


@cache
def _reports(game: str, players: int, seed: int = 1) -> list[Review]:
    return list(reviewing(with_slips(game, players, seed), 0))


def tip(sitter: Sitter, game: str) -> None:
    sitter.shows_tips = True
    sitter.arrive(moment(game, in_round(6)))


def gizmos_offer_of_a_hint(sitter: Sitter) -> None:
    sitter.arrive(moment("gizmos", in_round(8)))
    sitter.play.coached = True
    sitter.wait(SECONDS_BEFORE_OFFER + 1)


def hint(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(8)))
    sitter.ask_for_hint()


def hint_among_four(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(8), players=4))
    sitter.ask_for_hint()


def _review(sitter: Sitter, game: str, players: int = 2, share: float = 1, seed: int = 1) -> ReviewScene:
    scene = ReviewScene(sitter.app, with_slips(game, players, seed, LONG_NAMES if players > 2 else NAMES))
    sitter.app.push(scene)
    reports = _reports(game, players, seed)
    scene.reviewing.take(reports[round(share * (len(reports) - 1))])
    sitter.settle()
    return scene


def review_working(sitter: Sitter, game: str) -> None:
    _review(sitter, game, share=0.4)


def review(sitter: Sitter, game: str) -> None:
    _review(sitter, game)


def review_of_four(sitter: Sitter, game: str) -> None:
    _review(sitter, game, 4)


def review_of_nothing(sitter: Sitter) -> None:
    sitter.app.push(scene := ReviewScene(sitter.app, with_slips("gizmos").until(0)))
    sitter.wait_for(lambda: scene.reviewing.answer)
    sitter.settle()


def _think(sitter: Sitter) -> None:
    scene = sitter.scene
    assert isinstance(scene, AnalysisScene)
    sitter.look_away()
    sitter.settle()
    sitter.wait_for(lambda: not (scene.analysis.job.is_running or scene.judging.job.is_running))
    sitter.settle()


def analysis(sitter: Sitter, game: str) -> None:
    _review(sitter, game).open()
    _think(sitter)


def analysis_of_four(sitter: Sitter, game: str) -> None:
    _review(sitter, game, 4).open()
    _think(sitter)


def analysis_of_a_try(sitter: Sitter, game: str) -> None:
    analysis(sitter, game)
    sitter.click("line:2")
    sitter.click("play")
    sitter.wait(3)
    _think(sitter)


def analysis_in_play(sitter: Sitter, game: str) -> None:
    sitter.arrive(moment(game, in_round(8), players=3))
    sitter.key(pg.K_F5)
    _think(sitter)


def gizmos_review_of_a_research(sitter: Sitter) -> None:
    seed, number = next(
        (seed, number)
        for seed in SEEDS
        for number, turn in enumerate(_reports("gizmos", 2, seed)[-1].turns)
        if turn.verdict and turn.verdict.is_secret
    )
    _review(sitter, "gizmos", seed=seed).choose(number)


def gizmos_analysis_of_a_research(sitter: Sitter) -> None:
    gizmos_review_of_a_research(sitter)
    sitter.click("show")
    _think(sitter)


def retry(sitter: Sitter, game: str) -> None:
    _review(sitter, game)
    sitter.click("learn:0")
    sitter.look_away()
    sitter.settle()


def retry_judged(sitter: Sitter, game: str) -> None:
    retry(sitter, game)
    scene = sitter.scene
    assert isinstance(scene, RetryScene)
    scene.play_out(scene.error.played.plan)
    sitter.wait(3)


def retry_answer(sitter: Sitter, game: str) -> None:
    retry(sitter, game)
    sitter.key(pg.K_n)
    sitter.settle()


def at_your_side(sitter: Sitter, game: str) -> None:
    worst = _reports(game, 2)[-1].seats[0].worst
    assert worst and worst.verdict
    companion = sitter.resume(with_slips(game).until(worst.at)).play.coach.companion
    companion.toggle(0)
    for action in worst.verdict.played.plan:
        sitter.play.commit(action)
    while companion.held and not companion.warning:
        pg.time.wait(20)
        sitter.step([], 0)  # however busy the machine is, the coach's patience lasts
    sitter.settle()


def praise(sitter: Sitter, game: str) -> None:
    best = _reports(game, 2)[-1].seats[0].best
    assert best and best.verdict
    sitter.arrive(moment(game, in_round(8)))
    sitter.play.coach.companion.approve(best.verdict._replace(is_praised=True))
    sitter.settle()


def pause(sitter: Sitter, game: str) -> None:
    sitter.sit(game, (None, None, "easy")).play.coach.companion.toggle(0)
    sitter.key(pg.K_ESCAPE)
    sitter.settle()
