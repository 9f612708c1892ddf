import pygame as pg
import pytest

from game import catalog
from game.play.match import Match
from game.play.seats import COLOURS, Seat
from scenes.play import results
from scenes.play.play import PlayScene
from scenes.play.results import ResultsSheet


def given_up(players, loser):
    seats = [Seat(name=colour, colour=colour, bot=bot) for colour, bot in zip(COLOURS, players, strict=False)]
    match = Match(catalog.prepare("gizmos", len(seats), 1), seats)
    match.resign(loser, "easy")
    return match


@pytest.fixture
def show(start):
    def show(match, **settings):
        driver = start(**settings)
        driver.app.push(PlayScene(driver.app, match))
        driver.play.show_results()
        return driver

    return show


def test_those_that_nothing_parts_share_a_place_and_whoever_gave_up_is_last():
    seats = [Seat(name=colour, colour=colour) for colour in COLOURS]
    match = Match(catalog.prepare("eletrika", 4, 1), seats)
    match.resign(1, "easy")
    assert match.places() == {0: 0, 2: 0, 3: 0, 1: 3}


@pytest.mark.parametrize(
    ("rival", "label", "has_confetti"), [(None, "Play again", True), ("easy", "Rematch", False)]
)
def test_confetti_is_for_people_and_a_bot_offers_a_rematch(show, monkeypatch, rival, label, has_confetti):
    thrown = []
    monkeypatch.setattr(results, "draw_confetti", lambda canvas, share: thrown.append(share))
    driver = show(given_up([None, rival], 0))
    driver.wait(2)
    driver.scene.draw_over(driver.app.canvas)
    assert (driver.widget("again").label, bool(thrown)) == (label, has_confetti)


def test_enter_plays_again_but_not_the_enter_that_ended_the_game(show):
    driver = show(given_up([None, None], 0))
    driver.key(pg.K_RETURN)
    assert isinstance(driver.scene, ResultsSheet)
    driver.wait(2)
    driver.key(pg.K_RETURN, pg.K_RETURN)
    assert not driver.match.is_over


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_with_reduced_motion_the_results_only_fade_in(show, reduce_motion):
    driver = show(given_up([None, None], 0), reduce_motion=reduce_motion)
    driver.wait(0.5)
    window = driver.look()
    driver.wait(2)
    driver.app.draw()
    assert bool(driver.app.canvas.present(window)) != reduce_motion
