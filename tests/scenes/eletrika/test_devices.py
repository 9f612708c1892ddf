"""Every move, with only a keyboard, only one button, or a trackpad."""

import pygame as pg
import pytest

from game import bots
from game.eletrika.actions import Abandon, Build, End, PlaceMarker, PlaceTile, Score
from game.eletrika.components import KINDS
from scenes.eletrika.model.attention import setup_tile
from scenes.eletrika.text.prompt import instruction
from tests.scenes.eletrika.hands import ALMOST_A_LINE, BESIDE_THE_MAP, at


def press_until(driver, key, is_there):
    for _ in range(200):
        if is_there():
            return
        driver.key(key)
    raise AssertionError(f"{pg.key.name(key)} never got there")


def type_in(driver, action):
    table, view = driver.model, driver.model.view
    match action:
        case PlaceTile(tile) if table.hand.thing is None:
            driver.key(pg.K_1 + (0 if view.in_setup else view.open_tiles.index(tile)))
        case Build(kind):
            driver.key(pg.K_4 + KINDS.index(kind))
        case PlaceMarker(value):
            driver.key(pg.K_1 + view.rules.markers.index(value))
        case Abandon() if table.hand.thing is None:
            driver.key(pg.K_a)
        case Score():
            press_until(driver, pg.K_d, lambda: table.choices.sets[table.picker.chosen][0] == action)
            driver.key(pg.K_s)
        case End():
            driver.key(pg.K_e)
            if driver.has("yes"):
                press_until(driver, pg.K_TAB, lambda: driver.scene.controls.focus == "yes")
                driver.key(pg.K_RETURN)
    if table.view is view:
        press_until(driver, pg.K_TAB, lambda: table.ghost.cell == action.cell)
        press_until(driver, pg.K_r, lambda: table.ghost.action == action)
        driver.key(pg.K_RETURN)


def test_every_kind_of_move_is_made_by_keyboard(start):
    driver, adviser = start(speed=0, auto_end=False).sit("eletrika"), bots.create("easy", seed=1)
    while len({move.split()[0] for move in driver.moves}) < 6:
        action = adviser.choose(driver.model.view)
        type_in(driver, action)
        assert driver.moves[-1] == str(action)


def test_the_arrows_aim_and_s_scores_the_best_set(ana):
    ana.key(pg.K_8, pg.K_UP, pg.K_RETURN, pg.K_s, pg.K_e)
    assert ana.moves == ["build city 5,0", "score 4,0 5,0", "end"]


def test_keys_move_the_map_and_the_prompt_names_keys(ana):
    before, scale = at(ana, (0, 0)), ana.model.camera.scale
    assert "1–3" not in instruction(ana.model)
    ana.key(pg.K_j)
    assert at(ana, (0, 0)).x > before.x
    assert "1–3" in instruction(ana.model)
    for key, steps in ((pg.K_EQUALS, 1), (pg.K_KP_PLUS, 2), (pg.K_MINUS, 1)):
        ana.key(key)
        ana.wait(1)
        assert ana.model.camera.scale == pytest.approx(scale * 1.2**steps)
    ana.key(pg.K_f)
    ana.wait(1)
    assert at(ana, (0, 0)) == before


@pytest.mark.parametrize(
    "turn_page", [lambda ana: ana.click("more sets"), lambda ana: ana.key(*[pg.K_d] * 3)]
)
def test_further_sets_are_a_click_or_a_key_away(start, turn_page):
    hers = {"2,0": {"kind": "tower", "owner": 0}, "5,0": {"kind": "city", "owner": 0}}
    ana = start().sit("eletrika", position=ALMOST_A_LINE | {"structures": ALMOST_A_LINE["structures"] | hers})
    fourth, _ = ana.model.choices.sets[3]
    turn_page(ana)
    ana.key(pg.K_s)
    assert ana.moves == [str(fourth)]


def test_buttons_zoom_the_map(ana):
    scale = ana.model.camera.scale
    for key, steps in (("zoom in", 1), ("zoom out", 0)):
        ana.click(key)
        ana.wait(1)
        assert ana.model.camera.scale == pytest.approx(scale * 1.2**steps)


def test_the_set_up_takes_one_click_or_one_key_a_player(start):
    driver = start(speed=0).sit("eletrika", (None, None, None))
    driver.click(at(driver, driver.model.choices.cells(setup_tile(driver.model))[0]))
    assert len(driver.moves) == 1
    driver.key(pg.K_TAB, pg.K_RETURN, pg.K_RETURN)
    assert len(driver.moves) == 3


@pytest.mark.parametrize(
    ("choose", "move"),
    [
        (lambda ana: ana.click("marker:1"), "marker 2"),
        (lambda ana: ana.key(pg.K_2), "marker 2"),
        (lambda ana: ana.click("supply:pole"), "build pole 6,0"),
        (lambda ana: ana.key(pg.K_7), "build pole 6,0"),
    ],
)
def test_choosing_a_bonus_places_it(ana, choose, move):
    ana.drag("tile:2", at(ana, BESIDE_THE_MAP))
    choose(ana)
    assert ana.moves[1:] == [move]


def test_a_bonus_is_previewed_before_it_is_chosen(ana):
    ana.drag("tile:2", at(ana, BESIDE_THE_MAP))
    ana.move("supply:pole")
    ana.look()
    ana.look()  # the table learns what is hovered a frame late
    assert ana.model.ghost.action == Build("pole", BESIDE_THE_MAP)
    assert len(ana.moves) == 1


def test_a_dragged_tile_turns_while_it_rests_on_its_handle(ana):
    ana.press("tile:2")
    ana.move(at(ana, BESIDE_THE_MAP))
    ana.wait(1)
    ana.move("rotate")
    ana.wait(1.4)
    ana.release()
    assert ana.moves == ["tile T14 6,0 2"]


@pytest.mark.parametrize(("amount", "frames"), [(0.05, 61), (0.125, 24), (0.4, 8)])
def test_a_trackpad_zooms_as_far_as_its_fractions_add_up_to(ana, amount, frames):
    scale = ana.model.camera.scale
    ana.move(at(ana, BESIDE_THE_MAP))
    ana.stroke(amount, frames)
    ana.wait(1)
    assert ana.model.camera.scale == pytest.approx(scale * 1.2**3)


@pytest.mark.parametrize("amount", [0.05, 0.4, 7.3])
def test_a_trackpad_does_not_spin_a_tile(ana, amount):
    ana.click("tile:2")
    ana.stroke(amount, frames=30)
    assert ana.app.sounds.heard.count("turn") in (1, 2)
