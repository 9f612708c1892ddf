"""Whole games in the real loop, with transitions, preloading and painting in the background."""

import gc

import pygame as pg
import pytest

from game import bots, catalog
from game.settings import Settings
from scenes.app import window
from scenes.menu.title import TitleScene
from scenes.play.play import PlayScene
from scenes.play.results import ResultsSheet
from sprites.render.baker import SpriteBaker
from tests.scenes.driver import Driver
from tests.waiting import wait_for

SECONDS_A_FRAME = 0.25  # of the app's clock, which is not the machine's
SHORT = {"eletrika": {"short_game": True}}


class WindowDriver(Driver):
    """Its input and its time go through the loop, and every step draws a frame."""

    def __init__(self, loop):
        self.loop, self.app, self.is_pressing = loop, loop.app, False
        self.app.push(TitleScene(self.app))

    def step(self, events, seconds):
        self.loop.advance(events, seconds)

    def wait_for(self, condition):
        wait_for(lambda: bool(condition()), meanwhile=lambda: self.step([], SECONDS_A_FRAME))

    @property
    def shown(self):
        return pg.image.tobytes(self.loop.window.get_surface(), "RGB")


@pytest.fixture
def driver(pictures, monkeypatch):
    def paint_now(*_):
        raise AssertionError("a slow picture was painted in a frame")

    baker = SpriteBaker(pictures)
    monkeypatch.setattr(baker, "paint_now", paint_now)
    monkeypatch.setattr(window, "SpriteBaker", lambda: baker)
    monkeypatch.setattr(pg.display, "quit", lambda: None)  # the other tests share the display
    with window.opened(Settings(), window.SMALLEST) as loop:
        yield WindowDriver(loop)
        loop.app.preloader.pause()
    gc.unfreeze()  # the window has frozen its own scenes too
    gc.collect()
    gc.freeze()


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_game_is_played_from_the_title_to_its_results(driver, game):
    app, bot = driver.app, bots.create("easy", 1)
    driver.wait_for(lambda: not app.preloader.steps and not app._transition)
    title = driver.shown
    driver.sit(game, (None, "easy"), rules=SHORT.get(game))
    driver.step([], 0)
    assert driver.shown == title  # until the table is ready
    match = driver.match

    def play_on():
        if isinstance(driver.scene, PlayScene) and driver.model.can_act:
            driver.play.commit(bot.choose(driver.model.view))
        return isinstance(driver.scene, ResultsSheet)

    driver.wait_for(play_on)
    assert match.is_over and {step.seat for step in match.steps} == {0, 1}
    arrived = app.time
    driver.wait_for(lambda: app.time > arrived + 2 and app.canvas.sprite_cache.frame_check.is_sharp)
    assert driver.shown == pg.image.tobytes(app.canvas.screenshot(), "RGB")  # no dirty rectangle was missed
    assert len(set(driver.shown)) > 200
