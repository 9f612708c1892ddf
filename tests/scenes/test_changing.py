"""Changes of screen, size and camera, with a sprite cache that spreads its work over frames."""

import pygame as pg
import pytest

from scenes.app.app import App
from scenes.app.scene import Scene, Sheet
from scenes.ui.waiting import Latecomer, PictureWait
from sprites.render.baker import Sprite
from sprites.render.picture import slow_picture
from sprites.ui import panels


@slow_picture
def slow_red(zoom):
    return panels.block(400, 400, "#ff0000").paint(zoom)


class SlowBaker:
    """Paints only when it is let."""

    def __init__(self):
        self.is_let = False

    def stored(self, master):
        return Sprite.painted(*master) if self.is_let else None

    def request(self, master, urgent):
        pass

    def deliveries(self):
        return []


def draw_slow_red(canvas):
    canvas.show(slow_red(), canvas.rect.center, 1 / canvas.zoom)


class Plain(Scene):
    def __init__(self, app, colour):
        super().__init__(app)
        self.colour = colour

    def draw_under(self, canvas):
        canvas.show(panels.block(4000, 4000, self.colour), canvas.rect.center)


@pytest.fixture
def app(start):
    ready = start(size=(192, 108)).app
    ready.canvas.sprite_cache.synchronous = False
    return App(ready.canvas.sprite_cache, (192, 108), ready.settings, ready.sounds)


def colours(app, frames=40):
    """Of the window's middle left, frame by frame."""
    window, seen = pg.Surface(app.canvas.pixels), []
    app.canvas.forget()
    for _ in range(frames):
        app.step([], 1 / 60)
        app.draw()
        app.canvas.present(window)
        seen.append(tuple(window.get_at((70, window.height // 2)))[:3])
    return seen


def test_one_screen_fades_into_the_next(app):
    app.push(Plain(app, "#ff0000"))
    colours(app)
    app.push(Plain(app, "#0000ff"))
    reds = [red for red, _, _ in colours(app)]
    assert (reds[0], reds[-1]) == (255, 0)
    assert reds == sorted(reds, reverse=True) and len(set(reds)) > 10


def test_with_animations_off_the_next_screen_comes_at_once(app):
    app.change(speed=0)
    app.push(Plain(app, "#ff0000"))
    colours(app)
    app.push(Plain(app, "#0000ff"))
    assert set(colours(app)) == {(255, 0, 0), (0, 0, 255)}


def test_a_window_that_grows_never_shows_a_gap(app):
    app.push(Plain(app, "#ff0000"))
    colours(app)
    app.resize((400, 300))
    assert all(red > 250 for red, _, _ in colours(app))


def test_a_sheet_appears_once_its_pictures_are_made(app):
    app.push(Plain(app, "#0000ff"))
    colours(app)
    app.push(Sheet(app))
    assert colours(app)[-1][0] > 200


def test_a_wait_ends_when_the_pictures_are_made_or_its_time_is_up(app):
    baker = app.canvas.sprite_cache.baker = SlowBaker()
    brief, long = PictureWait(0, longest=1.5), PictureWait(0, longest=9)
    for now in range(6):
        baker.is_let = now >= 4
        for wait in (brief, long):
            app.canvas.begin()
            wait.work(app.canvas, draw_slow_red, now)
            assert not app.canvas.frame
    assert (brief.ended_at, long.ended_at) == (2, 4)


def test_no_screen_waits_for_a_latecomer_which_fades_in_when_it_is_painted(app):
    baker = app.canvas.sprite_cache.baker = SlowBaker()
    scene, latecomer = Plain(app, "#0000ff"), Latecomer(app)
    scene.draw_over = lambda canvas: latecomer.draw(canvas, draw_slow_red)
    app.push(scene)
    assert colours(app)[-1] == (0, 0, 255)
    baker.is_let = True
    reds = [red for red, _, _ in colours(app)]
    assert reds == sorted(reds) and reds[-1] > 250 and len(set(reds)) > 10


def test_a_moving_map_is_filmed_just_where_it_lies(start):
    driver = start(size=(1920, 1080)).sit("eletrika")
    driver.model.camera.pan((130, -70))
    assert driver.model.camera.is_moving
    filmed = driver.look()
    driver.wait(1)
    assert not driver.model.camera.is_moving
    drawn, source = driver.look(), driver.table.place("cell:0,0")
    for box in (source, source.move(source.width / 2, 0), source.move(0, source.height / 2)):
        colour, same = (pg.transform.average_color(picture, box) for picture in (filmed, drawn))
        assert colour == pytest.approx(same, abs=3)
