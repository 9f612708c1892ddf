import pygame as pg

from game.settings import Settings
from scenes.app import window
from scenes.menu.settings import SettingsSheet


class DenseWindow:
    """Two pixels to each of the system's points, as on a Retina screen."""

    size = (640, 360)

    def __init__(self):
        self.surface = pg.Surface((1280, 720))

    def get_surface(self):
        return self.surface

    def flip(self):
        pass


def test_on_a_dense_screen_layout_follows_the_pixels_and_clicks_still_land(start):
    driver = start(size=(1280, 720))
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


def test_each_screen_has_its_ambience_and_a_minimized_window_none(start):
    driver = start(size=(1280, 720))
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


def test_a_key_that_is_held_down_acts_once(start, monkeypatch):
    monkeypatch.setattr(pg.key, "get_pressed", lambda: {pg.K_ESCAPE: True})
    driver = start(size=(1280, 720)).sit("gizmos")
    loop = window.Loop(driver.app, DenseWindow())
    down, up = (pg.Event(kind, key=pg.K_ESCAPE, mod=0) for kind in (pg.KEYDOWN, pg.KEYUP))
    loop.advance([down, down], 0)
    assert driver.scene is not driver.play
    loop.advance([up, down], 0)
    assert driver.scene is driver.play


def test_a_key_that_was_held_through_a_slow_frame_acts_once(start):
    driver = start(size=(1280, 720)).sit("gizmos")
    loop = window.Loop(driver.app, DenseWindow())
    down, up = (pg.Event(kind, key=pg.K_ESCAPE, mod=0) for kind in (pg.KEYDOWN, pg.KEYUP))
    loop.advance([down], 0)
    loop.advance([down, up], 0.1)
    assert driver.scene is not driver.play
