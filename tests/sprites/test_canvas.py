import os
import random
from functools import partial

import pygame as pg
import pytest

from sprites.decor.emblem import wordmark
from sprites.render.baker import Master, SpriteBaker
from sprites.render.cache import SpriteCache
from sprites.render.canvas import MOST_FRAMES_LATE, Canvas
from sprites.render.display_list import unbundled
from sprites.render.picture import slow_picture
from sprites.ui import panels
from sprites.ui.glyphs import glyph
from sprites.ui.text import Style, measure
from tests.waiting import wait_for


@slow_picture
def swatch(zoom, side):
    return panels.block(side, side, "#ff8000").paint(zoom)


@pytest.fixture
def baker(tmp_path):
    baker = SpriteBaker(tmp_path / "pictures" / "edition")
    yield baker
    baker.close()


@pytest.fixture
def idle(monkeypatch):
    monkeypatch.setattr("sprites.render.canvas.SECONDS_BEFORE_BUSY", 1e6)


@pytest.fixture
def busy(monkeypatch):
    monkeypatch.setattr("sprites.render.canvas.SECONDS_BEFORE_BUSY", -1)
    monkeypatch.setattr("sprites.render.canvas.SECONDS_TO_CATCH_UP", -1)


def show_all(things, canvas):
    for skin, at, opacity in things:
        canvas.show(panels.panel(500, 300, skin), at, opacity=opacity)


def test_repainting_only_the_changes_gives_the_same_pixels_as_repainting_all(baker):
    chance, canvas = random.Random(1), Canvas(SpriteCache(baker, synchronous=True), (480, 270))
    window, fresh = pg.Surface(canvas.pixels), pg.Surface(canvas.pixels)
    things = [
        [skin, (chance.randrange(900), chance.randrange(600)), 1]
        for skin in (panels.PAPER, panels.DARK, panels.SMOKE) * 3
    ]
    for _ in range(60):
        thing = chance.choice(things)
        thing[1:] = (
            chance.choice([thing[1], (chance.randrange(900), chance.randrange(600))]),
            chance.choice([0, 0.5, 1]),
        )
        things.insert(chance.randrange(len(things)), things.pop())
        canvas.begin()
        for first in range(0, len(things), 3):
            some = [tuple(thing) for thing in things[first : first + 3]]
            canvas.layer(first, some, partial(show_all, some)) if first else show_all(some, canvas)
        canvas.present(window)
        canvas.forget()
        canvas.present(fresh)
        assert pg.image.tobytes(window, "RGB") == pg.image.tobytes(fresh, "RGB")


def test_a_layer_is_drawn_again_only_when_what_it_depends_on_changes(baker, idle):
    canvas, drawn = Canvas(SpriteCache(baker), (480, 270)), []

    def frame(depends_on):
        canvas.begin()
        canvas.layer("name", depends_on, lambda _: drawn.append(depends_on))

    for depends_on in "aabb":
        frame(depends_on)
    canvas.outdate()
    frame("b")
    assert drawn == ["a", "b", "b"]


def test_a_layer_shows_a_slow_picture_when_it_arrives(baker):
    canvas = Canvas(SpriteCache(baker), (480, 270))

    def is_shown():
        canvas.begin()
        canvas.layer("name", None, lambda _: canvas.show(wordmark(), (900, 500)))
        return any(unbundled(canvas.frame))

    wait_for(is_shown)
    assert len([*unbundled(canvas.frame)]) == 1


def test_a_still_screen_repaints_nothing(baker):
    canvas, window, changed = Canvas(SpriteCache(baker), (480, 270)), pg.Surface((480, 270)), []
    for _ in range(3):
        canvas.begin()
        canvas.show(panels.panel(500, 300, panels.PAPER), (500, 500))
        changed.append(bool(canvas.present(window)))
    assert changed == [True, False, False]


def test_a_slow_picture_is_left_out_until_the_worker_has_painted_it(baker):
    sprite_cache = SpriteCache(baker)
    assert sprite_cache.sprite(wordmark(), 0.5) is None
    sprite = wait_for(lambda: sprite_cache.sprite(wordmark(), 0.5), lambda: sprite_cache.begin_frame(1))
    assert sprite.surface.width == pytest.approx(baker.stored(Master(wordmark(), 1)).surface.width / 2, abs=1)


@pytest.mark.parametrize(
    "damage", [lambda data: data[:100], lambda data: data[:-9000] + bytes(9000), lambda _: b""]
)
@pytest.mark.parametrize("side", [100, 600], ids=["zipped", "plain"])
def test_a_damaged_cached_picture_is_painted_again(baker, tmp_path, damage, side):
    whole = baker.paint_now(Master(swatch(side), 1))
    (file,) = (tmp_path / "pictures" / "edition").iterdir()
    file.write_bytes(damage(file.read_bytes()))
    again = SpriteCache(baker, synchronous=True).sprite(swatch(side), 1)
    assert pg.image.tobytes(again.surface, "RGBA") == pg.image.tobytes(whole.surface, "RGBA")


def test_the_pictures_on_disk_are_held_to_a_size_and_those_in_use_stay(baker, tmp_path, monkeypatch):
    monkeypatch.setattr("sprites.render.disk_cache.MOST_BYTES", 6_000_000)
    folder, favourite = tmp_path / "pictures" / "edition", Master(swatch(600), 1)
    baker.paint_now(favourite)
    for side in range(601, 613):
        for file in folder.iterdir():
            os.utime(file, (file.stat().st_mtime - 10,) * 2)
        assert baker.stored(favourite)
        baker.paint_now(Master(swatch(side), 1))
        assert sum(file.stat().st_size for file in folder.iterdir()) <= 6_000_000


@pytest.mark.parametrize("text", ["W" * 500, "many small words " * 40, "{0} %s ../x 😀 \0 \ud800", ""])
def test_any_text_fits_its_box(baker, text):
    canvas = Canvas(SpriteCache(baker), (1024, 640))
    canvas.text_scale = 1.5
    block = measure(canvas, text, Style(), 200, 60)
    assert block.width <= 202
    assert block.height <= 66


def test_a_picture_in_a_kept_layer_is_not_thrown_away_to_make_room(baker, monkeypatch):
    monkeypatch.setattr("sprites.render.cache.BYTES_AT_ZOOM_ONE", 1)
    canvas, picture = Canvas(SpriteCache(baker), (480, 270)), panels.panel(500, 300, panels.PAPER)
    for _ in range(6):
        canvas.begin()
        canvas.layer("name", None, lambda _: canvas.show(picture, (500, 500)))
    (blit,) = unbundled(canvas.frame)
    assert canvas.sprite_cache.sprite(picture, canvas.zoom).surface is blit.surface


def test_a_deferrable_layer_keeps_its_old_look_until_its_new_pictures_are_painted(baker, idle, monkeypatch):
    monkeypatch.setattr("sprites.render.cache.SECONDS_A_FRAME", 1e-9)  # one picture a frame
    canvas, counts = Canvas(SpriteCache(baker), (480, 270)), []

    def draw(colours, canvas):
        for colour in colours:
            canvas.show(glyph("bolt", colour), (100, 100))

    for colours in [["red"], *[["green", "blue", "white"]] * (MOST_FRAMES_LATE + 1)]:
        canvas.begin()
        with canvas.deferrable():
            canvas.layer("name", colours, partial(draw, colours))
        counts.append(len(canvas.frame[0].blits))
    assert counts[:2] == [1, 1] and set(counts) == {1, 3}


def test_a_drawing_is_not_ready_until_its_deferrable_layers_are(baker, busy):
    canvas, answers = Canvas(SpriteCache(baker), (480, 270)), []

    def draw(_):
        with canvas.deferrable():
            canvas.layer("name", None, lambda _: canvas.show(glyph("bolt", "red"), (100, 100)))

    for seconds in (0, 0, 1e6):
        canvas.begin()
        answers.append(canvas.is_ready_for(draw, seconds))
    assert answers == [False, False, True]


def test_in_busy_frames_a_deferrable_layer_is_late_but_not_for_long(baker, busy):
    canvas, drawn = Canvas(SpriteCache(baker), (480, 270)), []
    for frame in range(MOST_FRAMES_LATE + 4):
        canvas.begin()
        with canvas.deferrable():
            canvas.layer("name", frame > 0, lambda _, frame=frame: drawn.append(frame))
    assert drawn == [0, 1 + MOST_FRAMES_LATE]


def test_an_overlay_first_appears_after_a_busy_frame_but_at_once_in_a_still_picture(baker, busy, monkeypatch):
    monkeypatch.setattr("sprites.render.canvas.SECONDS_TO_CATCH_UP", 1e6)

    def shown_in_next_frame(canvas):
        canvas.begin()
        canvas.overlay("name", None, lambda _: canvas.show(glyph("bolt", "red"), (100, 100)))
        return len([*unbundled(canvas.frame)])

    canvas = Canvas(SpriteCache(baker), (480, 270))
    assert [shown_in_next_frame(canvas) for _ in range(3)] == [0, 1, 1]
    assert shown_in_next_frame(Canvas(SpriteCache(baker, synchronous=True), (480, 270))) == 1


def test_layers_that_a_busy_frame_put_off_catch_up_a_few_at_a_time(baker, busy, monkeypatch):
    monkeypatch.setattr("sprites.render.canvas.SECONDS_TO_CATCH_UP", 1e-12)  # one layer a frame
    canvas, drawn = Canvas(SpriteCache(baker), (480, 270)), []
    for frame in range(6):
        canvas.begin()
        with canvas.deferrable():
            for name in "abc":
                canvas.layer(name, frame > 0, lambda _, when=(name, frame): drawn.append(when))
    assert drawn[3:] == [("a", 2), ("b", 3), ("c", 4)]


def test_in_a_busy_frame_an_input_redraws_only_the_layers_that_say_they_changed(baker, busy):
    canvas, drawn = Canvas(SpriteCache(baker), (480, 270)), []
    for frame in range(2):
        canvas.outdate()
        canvas.begin()
        canvas.layer("same", None, lambda _: drawn.append("same"))
        with canvas.deferrable(), canvas.deferrable(unless=True):
            canvas.layer("changed", frame, lambda _: drawn.append("changed"))
    assert drawn == ["same", "changed", "changed"]


def test_a_layer_with_new_pictures_is_drawn_once_and_they_are_kept(baker, idle):
    canvas, drawn = Canvas(SpriteCache(baker), (480, 270)), []
    for _ in range(4):
        canvas.begin()
        canvas.layer("name", None, lambda _: drawn.append(canvas.show(glyph("bolt", "red"), (100, 100))))
    (blit,) = unbundled(canvas.frame)
    assert len(drawn) == 1
    assert canvas.sprite_cache.sprite(glyph("bolt", "red"), canvas.zoom).surface is blit.surface


def test_the_pictures_of_a_screen_that_is_still_hidden_are_not_thrown_away(baker, monkeypatch):
    monkeypatch.setattr("sprites.render.cache.BYTES_AT_ZOOM_ONE", 1)
    canvas, picture = Canvas(SpriteCache(baker), (480, 270)), panels.panel(500, 300, panels.PAPER)

    def draw(_):
        canvas.layer("name", None, lambda _: canvas.show(picture, (500, 500)))

    for _ in range(6):
        canvas.begin()
        assert canvas.is_ready_for(draw, 1e6)
    canvas.begin()
    draw(canvas)
    (blit,) = unbundled(canvas.frame)
    assert canvas.sprite_cache.sprite(picture, canvas.zoom).surface is blit.surface


def test_layers_within_a_late_one_never_show_with_pictures_missing(baker, idle, monkeypatch):
    monkeypatch.setattr("sprites.render.cache.SECONDS_A_FRAME", 1e-9)  # one picture a frame
    canvas, counts = Canvas(SpriteCache(baker), (480, 270)), set()

    def draw(colours, canvas):
        for place, colour in enumerate(colours):
            canvas.layer(place, None, lambda _, colour=colour: canvas.show(glyph("bolt", colour), (9, 9)))
        monkeypatch.setattr("sprites.render.canvas.SECONDS_BEFORE_BUSY", -1)

    for frame in range(MOST_FRAMES_LATE + 3):
        if frame == 1:
            monkeypatch.setattr("sprites.render.canvas.SECONDS_BEFORE_BUSY", 1e6)
            canvas.outdate()
        canvas.begin()
        canvas.layer("outer", None, partial(draw, ["green", "blue", "white"] if frame else ["red"] * 3))
        counts.add(len(canvas.frame[0].blits))
    assert counts == {3}


def test_a_frame_with_a_late_layer_is_not_taken_for_a_still_one(baker, busy):
    canvas, sharp = Canvas(SpriteCache(baker), (480, 270)), []
    for frame in range(2):
        canvas.begin()
        with canvas.deferrable():
            canvas.layer("name", frame, lambda _: None)
        sharp.append(canvas.sprite_cache.frame_check.is_sharp)
    assert sharp == [True, False]
