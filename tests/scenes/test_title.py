import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pygame as pg
import pytest

from scenes import catalog
from scenes.play.play import PlayScene
from scenes.ui.context import SECONDS_BEFORE_REST

LOADING = """
import sys
from scenes import catalog
from scenes.app import launch, preload
from sounds.player import Sounds
from tests.waiting import wait_for
for game in catalog.GAMES:
    catalog.find(game)
print(*sys.modules)
preloader = preload.Preloader(Sounds(audible=False), "en")
preloader.run()
wait_for(lambda: not preloader.steps)
preloader.pause()
print(*sys.modules)
"""


def pixels(driver, key):
    zoom = driver.app.canvas.zoom
    return pg.image.tobytes(
        driver.look().subsurface([side * zoom for side in driver.widget(key).rect]), "RGB"
    )


def test_the_title_loads_no_table_and_no_rules_until_it_is_up():
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", LOADING], cwd=root, text=True)
    at_first, later = (set(line.split()) for line in output.splitlines()[-2:])
    heavy = {"scenes.menu.setup", "scenes.table.table", "scenes.learn.course", "scenes.library.shelf"}
    heavy |= {"scenes.eletrika.table", "scenes.gizmos.table", "game.eletrika.state", "game.gizmos.state"}
    assert heavy & at_first == set() and heavy <= later


@pytest.mark.parametrize("game", ["eletrika", "gizmos"])
def test_a_cover_lives_while_somebody_is_there(start, game):
    driver = start()
    driver.wait(2)
    before = pixels(driver, game)
    driver.wait(0.5)
    assert pixels(driver, game) != before


@pytest.mark.parametrize(
    ("settings", "seconds"), [({}, SECONDS_BEFORE_REST), ({"reduce_motion": True}, 0), ({"speed": 0}, 0)]
)
def test_the_title_is_still_when_nobody_is_there_or_motion_is_unwanted(start, settings, seconds):
    driver = start(**settings)
    driver.wait(seconds + 0.1)
    window = driver.look()
    for _ in range(12):
        driver.wait(0.6)
        driver.app.draw()
        assert not driver.app.canvas.present(window)


def test_a_box_lifts_without_slipping_from_under_the_pointer(start):
    driver = start()
    driver.wait(2)
    lid = driver.widget("gizmos")
    driver.move((lid.rect.centerx, lid.rect.bottom - 2))
    for _ in range(2):
        driver.app.draw()
        driver.wait(1)
        assert driver.widget("gizmos").shown.top < lid.shown.top
    assert driver.scene.controls.attention == "gizmos"


def test_enter_twice_starts_a_game(start):
    driver = start()
    driver.key(pg.K_RETURN, pg.K_RETURN)
    assert isinstance(driver.scene, PlayScene)


def test_with_a_third_box_each_logo_keeps_clear_of_its_buttons(start, monkeypatch):
    driver = start()
    driver.scene._boxes.append(replace(driver.scene._boxes[0]))
    driver.wait(2)
    shown, zoom = [], driver.app.canvas.zoom
    monkeypatch.setattr(driver.app.canvas, "show", lambda *given, **_: shown.append(given))
    driver.app.draw()
    logo = catalog.find("gizmos").logo
    _, (x, _), scale = next(given for given in shown if given[0] == logo)
    sprite = driver.app.canvas.sprite_cache.sprite(logo, zoom)
    assert x + (sprite.left + sprite.surface.width) / zoom * scale <= driver.widget("learn:gizmos").rect.left


def test_a_continue_that_comes_late_moves_no_button_from_under_the_pointer(start):
    driver, other = start(), start().sit("gizmos")
    driver.wait(3)
    driver.move("settings")
    place = driver.widget("settings").rect
    other.make(other.match.state.legal_actions()[0])
    other.app.quit()
    driver.app.library.revision += 1
    driver.wait(0.2)
    assert driver.widget("settings").rect == place and not driver.has("continue")
    driver.move("book")
    driver.wait(0.2)
    assert driver.has("continue")
