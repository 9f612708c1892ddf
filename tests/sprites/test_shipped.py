import pygame as pg
import pytest

from gallery.shots import SHOTS
from shipping import pictures
from sprites.decor.emblem import wordmark
from sprites.decor.tabletop import tabletop
from sprites.gizmos.pieces.spheres import sphere
from sprites.render import shipped
from sprites.render.baker import Master, Sprite, SpriteBaker, edition
from sprites.render.cache import SpriteCache


@pytest.fixture
def app_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(shipped, "FOLDER", tmp_path / "painted")
    (folder := tmp_path / "painted" / edition()).mkdir(parents=True)
    return folder


@pytest.mark.parametrize("picture", [wordmark(), sphere("heat"), tabletop(300, 200)], ids=repr)
def test_a_shipped_picture_has_the_painted_ones_outline_and_nearly_its_colours(app_folder, picture):
    pictures.paint(Master(picture, 1), app_folder)
    loaded, painted = SpriteBaker().stored(Master(picture, 1)), Sprite.painted(picture, 1)
    assert loaded[1:] == painted[1:]
    ours, true = (pg.image.tobytes(each.surface, "RGBA") for each in (loaded, painted))
    assert ours[3::4] == true[3::4]
    errors = [abs(ours[at] - true[at]) * true[at | 3] / 255 for at in range(0, len(true), 7) if at % 4 < 3]
    assert sum(errors) / len(errors) < 3


def test_what_is_shipped_is_shown_at_once_and_never_painted(app_folder):
    pictures.paint(Master(sphere("heat"), 1), app_folder)
    sprite_cache = SpriteCache(SpriteBaker())
    sprite_cache.prepare([sphere("heat")], 1)
    assert sprite_cache.sprite(sphere("heat"), 1)
    assert not sprite_cache.baker.is_busy


def test_a_smaller_master_stands_in_while_a_larger_one_is_painted(app_folder, monkeypatch):
    monkeypatch.setattr("sprites.render.cache.SECONDS_A_FRAME", 60)
    pictures.paint(Master(sphere("heat"), 2), app_folder)
    sprite_cache = SpriteCache(SpriteBaker())
    shown = sprite_cache.sprite(sphere("heat"), 4)
    assert shown.surface.width == pytest.approx(Sprite.painted(sphere("heat"), 4).surface.width, abs=4)
    assert (sprite_cache.frame_check.is_whole, sprite_cache.frame_check.is_sharp) == (True, False)
    assert sprite_cache.baker.is_busy


@pytest.mark.parametrize("fault", ["of an older edition", "damaged"])
def test_a_shipped_picture_is_not_shown_if_it_is(app_folder, fault):
    master = Master(sphere("heat"), 1)
    pictures.paint(master, app_folder)
    if fault == "damaged":
        (app_folder / master.file_name).write_bytes((app_folder / master.file_name).read_bytes()[:-50])
    else:
        app_folder.rename(app_folder.with_name("0ld0ld00"))
    baker = SpriteBaker()
    assert baker.stored(master) is None
    baker.paint_now(master)
    assert baker.stored(master)


def test_the_titles_slow_pictures_are_listed_but_not_the_players_thumbnails(capsys):
    listed = pictures.pictures_in({name: SHOTS[name] for name in ("menu-title", "menu-library")})
    assert {wordmark(), tabletop(1920, 1080)} <= listed
    assert all(each.painter.slow and each.painter.name != "thumbnail" for each in listed)
    assert not capsys.readouterr().err
