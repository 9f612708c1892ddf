import os

import pygame as pg
import pytest

from game.settings import Settings
from scenes.app import garbage, window
from scenes.app.scene import Scene
from scenes.app.shell import Shell
from scenes.menu.settings import SettingsSheet
from sounds.player import Sounds
from sprites.render.baker import SpriteBaker
from sprites.render.cache import SpriteCache
from sprites.ui.panels import block
from tests.waiting import wait_for


class DenseWindow:
    """Two pixels to each of the system's points, as on a Retina screen."""

    size = (640, 360)

    def __init__(self):
        self.surface = pg.Surface((1280, 720))

    def get_surface(self):
        return self.surface

    def flip(self):
        pass


class RedScene(Scene):
    def draw_under(self, canvas):
        canvas.show(block(*self.window.size, "red"), self.window.center)


@pytest.fixture
def driver(start):
    """It paints nothing, which would take most of these tests' time."""
    driver = start(size=(1280, 720))
    driver.app.draw = lambda: None
    return driver


@pytest.fixture
def red_loop():
    app = Shell(SpriteCache(SpriteBaker()), (1280, 720), Settings(), Sounds(audible=False))
    app.push(RedScene(app))
    yield window.Loop(app, DenseWindow())
    app.quit()


def test_the_first_screen_is_made_in_the_first_frame(red_loop, monkeypatch):
    monkeypatch.setattr("scenes.app.transition.SECONDS_IN_A_BLANK_WINDOW", 60)
    red_loop.advance([], 0)
    assert not red_loop.app.is_waiting_for_pictures


def test_a_window_that_is_resized_keeps_its_picture_until_the_new_one_is_ready(red_loop):
    while red_loop.window.surface.get_at((600, 100)) != pg.Color("red"):
        red_loop.advance([], 0.1)
    red_loop.window.surface = pg.Surface((1400, 800))
    red_loop.advance([pg.Event(pg.WINDOWSIZECHANGED), pg.Event(pg.WINDOWEXPOSED)], 0)
    assert red_loop.app.is_waiting_for_pictures
    assert red_loop.window.surface.get_at((1350, 780)) == pg.Color("red")


def test_on_a_dense_screen_layout_follows_the_pixels_and_clicks_still_land(driver):
    loop, point = (
        window.Loop(driver.app, DenseWindow()),
        pg.Vector2(driver.widget("settings").rect.center) / 3,
    )
    loop.advance([pg.Event(kind, pos=point, button=1) for kind in (pg.MOUSEBUTTONDOWN, pg.MOUSEBUTTONUP)], 0)
    assert isinstance(driver.scene, SettingsSheet)
    loop.window.surface = pg.Surface((2000, 1400))
    loop.advance([], 0)
    assert driver.app.canvas.pixels == (2000, 1400)


def test_a_window_is_never_smaller_than_the_least_that_is_laid_out(monkeypatch):
    monkeypatch.setattr(pg.display, "quit", lambda: None)  # the other tests share the display
    with window.opened(Settings(), (200, 100)) as loop:
        assert loop.window.size == loop.window.minimum_size == (1024, 640)


@pytest.mark.parametrize(("system", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None)])
def test_only_x11_is_asked_to_do_without_opengl(monkeypatch, system, hint):
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": system})
    monkeypatch.setattr(pg.display, "get_driver", lambda: system)
    window._start_display()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == hint


def test_each_screen_has_its_ambience_and_a_minimized_window_none(driver):
    loop, heard = window.Loop(driver.app, DenseWindow()), []
    for change in (
        list,
        lambda: driver.sit("gizmos") and [],
        lambda: [pg.Event(pg.KEYDOWN, key=pg.K_ESCAPE, mod=0)],
        lambda: [pg.Event(pg.WINDOWMINIMIZED)],
    ):
        loop.advance(change(), 0)
        heard.append(driver.app.sounds.around)
    assert heard == ["room", "workshop", "workshop", None]


def test_a_key_that_is_held_down_acts_once(driver, monkeypatch):
    monkeypatch.setattr(pg.key, "get_pressed", lambda: {pg.K_ESCAPE: True})
    driver.sit("gizmos")
    loop = window.Loop(driver.app, DenseWindow())
    down, up = (pg.Event(kind, key=pg.K_ESCAPE, mod=0) for kind in (pg.KEYDOWN, pg.KEYUP))
    loop.advance([down, down], 0)
    assert driver.scene is not driver.play
    loop.advance([up, down], 0)
    assert driver.scene is driver.play


def test_a_key_that_was_held_through_a_slow_frame_acts_once(driver):
    driver.sit("gizmos")
    loop = window.Loop(driver.app, DenseWindow())
    down, up = (pg.Event(kind, key=pg.K_ESCAPE, mod=0) for kind in (pg.KEYDOWN, pg.KEYUP))
    loop.advance([down], 0)
    loop.advance([down, up], 0.1)
    assert driver.scene is not driver.play


def test_a_full_collection_of_garbage_waits_until_the_window_dozes(red_loop, monkeypatch):
    frames, collected = [], []
    monkeypatch.setattr("gc.get_count", lambda: (0, 0, garbage.FULL_COLLECTION_AFTER + 1))
    monkeypatch.setattr("gc.collect", lambda: collected.append(len(frames)))
    monkeypatch.setattr(window, "FRAMES_A_SECOND", 0)
    wait_for(lambda: bool(collected), lambda: frames.append(red_loop.frame()))
    assert collected[0] > window.STILL_FRAMES_BEFORE_DOZING
