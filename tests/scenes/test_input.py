"""Keyboards, trackpads, and going from one device to another."""

import pygame as pg
import pytest

from scenes.app.dialog import Question
from scenes.menu.settings import SettingsSheet
from scenes.ui.wheel import Wheel
from sprites.paint import system_fonts
from tests.scenes.eletrika.hands import ALMOST_A_LINE, at

ALT_GR_ON_WINDOWS = pg.KMOD_LCTRL | pg.KMOD_RALT


@pytest.fixture
def ana(start):
    return start(auto_end=False, speed=0).sit("eletrika", position=ALMOST_A_LINE)


@pytest.fixture
def naming(start):
    driver = start()
    driver.key(pg.K_RETURN)
    driver.click("name:0")
    return driver


def strike(driver, letter, scancode, mod=0):
    driver.send(pg.KEYDOWN, key=ord(letter), scancode=scancode, mod=mod)


@pytest.mark.parametrize("mod", [pg.KMOD_LCTRL, pg.KMOD_RGUI, pg.KMOD_LALT, pg.KMOD_MODE, ALT_GR_ON_WINDOWS])
@pytest.mark.parametrize("game", ["eletrika", "gizmos"])
def test_no_key_makes_a_move_with_ctrl_cmd_or_alt(start, game, mod):
    driver = start(speed=0).sit(game)
    driver.key(*range(pg.K_a, pg.K_z), *range(pg.K_0, pg.K_9 + 1), pg.K_TAB, pg.K_SPACE, mod=mod)
    assert (driver.moves, driver.model.hand.thing, driver.scene) == ([], None, driver.play)


def test_the_locks_and_shift_do_not_stop_a_key(ana):
    ana.key(pg.K_8, pg.K_UP, pg.K_RETURN, mod=pg.KMOD_NUM | pg.KMOD_CAPS | pg.KMOD_LSHIFT)
    assert ana.moves == ["build city 5,0"]


@pytest.mark.parametrize(("letter", "mod"), [("z", pg.KMOD_LCTRL), ("z", pg.KMOD_LGUI), ("я", pg.KMOD_RCTRL)])
def test_ctrl_or_cmd_with_z_undoes_and_with_shift_too_does_not(ana, letter, mod):
    ana.key(pg.K_8, pg.K_UP, pg.K_RETURN)
    strike(ana, letter, pg.KSCAN_Z, mod | pg.KMOD_LSHIFT)
    assert len(ana.moves) == 1
    strike(ana, letter, pg.KSCAN_Z, mod)
    assert ana.moves == []


def test_alt_with_enter_fills_the_screen_and_answers_no_question(ana):
    ana.key(pg.K_ESCAPE)
    ana.click("resign:0")
    ana.key(pg.K_RETURN, mod=pg.KMOD_LALT)
    assert isinstance(ana.scene, Question) and ana.app.settings.full_screen


@pytest.mark.parametrize(
    ("letter", "place", "moves"),
    [
        ("у", pg.KSCAN_E, ["end"]),  # Russian
        ("ε", pg.KSCAN_E, ["end"]),  # Greek
        ("e", pg.KSCAN_D, ["end"]),  # Dvorak
        (".", pg.KSCAN_E, []),  # Dvorak
        ("è", pg.KSCAN_E, []),
    ],
)
def test_a_latin_layout_keeps_its_letters_and_any_other_goes_by_place(ana, letter, place, moves):
    ana.key(pg.K_8, pg.K_UP, pg.K_RETURN, pg.K_s)
    strike(ana, letter, place)
    assert ana.moves[2:] == moves


def test_the_number_pad_is_as_good_as_the_main_keys(ana):
    ana.key(pg.K_KP_8, pg.K_UP, pg.K_KP_ENTER)
    assert ana.moves == ["build city 5,0"]
    ana.key(pg.K_ESCAPE, pg.K_KP_ENTER)
    assert ana.scene is ana.play


def test_a_field_takes_what_alt_gr_types_and_what_is_pasted(naming, monkeypatch):
    monkeypatch.setattr(pg.scrap, "get_text", lambda: "ukasz\n")
    naming.key(pg.K_l, mod=ALT_GR_ON_WINDOWS | pg.KMOD_LSHIFT)
    naming.send(pg.TEXTINPUT, text="Ł")
    naming.key(pg.K_v, mod=ALT_GR_ON_WINDOWS)
    naming.key(pg.K_v, mod=pg.KMOD_LCTRL)
    assert naming.widget("name:0").value == "Łukasz"


def test_a_field_says_when_no_font_has_a_letter(naming, monkeypatch):
    monkeypatch.setattr(system_fonts, "fonts_for", dict.fromkeys)
    naming.type("João")
    assert naming.said is None
    naming.type("太a")
    assert naming.said.startswith("No font") and naming.widget("name:0").value == "João太a"


def test_the_wheel_is_no_click_and_leaves_a_refusal_to_be_read(ana):
    ana.click("undo")
    refusal = ana.said
    ana.stroke(1, frames=1)
    assert refusal and ana.said == refusal


def test_a_flood_from_a_trackpad_counts_for_a_few_notches():
    wheel, flood = Wheel(), pg.Event(pg.MOUSEWHEEL, x=0, y=-7, precise_y=-7.3)
    assert -14 <= sum(wheel.notches(flood, frame / 120) for frame in range(60)) <= -6


def test_the_ring_stays_while_the_mouse_moves_so_that_enter_presses_what_is_seen(start):
    driver = start(speed=0)
    while driver.scene.controls.focus != "settings" and driver.app.time < 1:
        driver.key(pg.K_TAB)
    rect = [side * driver.app.canvas.zoom for side in driver.widget("settings").rect.inflate(20, 20)]
    ringed = pg.image.tobytes(driver.look().subsurface(rect), "RGB")
    driver.move("gizmos")
    assert driver.scene.controls.attention == "gizmos"
    assert pg.image.tobytes(driver.look().subsurface(rect), "RGB") == ringed
    driver.key(pg.K_RETURN)
    assert isinstance(driver.scene, SettingsSheet)


def test_the_table_knows_of_a_mouse_that_was_used_on_a_sheet(ana):
    ana.key(pg.K_ESCAPE)
    ana.click("resume")
    assert not ana.model.hand.by_keyboard


def test_a_piece_taken_by_key_is_dragged_and_one_taken_by_mouse_is_dropped_by_key(ana):
    ana.key(pg.K_8)
    ana.drag(ana.model.hand.at, at(ana, (5, 0)))
    assert ana.moves == ["build city 5,0"]
    ana.key(pg.K_z)
    ana.click("supply:city")
    ana.move(at(ana, (5, 0)))
    ana.key(pg.K_RETURN)
    assert ana.moves == ["build city 5,0"]
