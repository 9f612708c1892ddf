"""Every menu can be used with the keyboard alone, or with one mouse button."""

import pygame as pg
import pytest

from game.play.messages import Resign
from scenes.learn.welcome import WelcomeSheet
from scenes.menu.setup import SetupScene
from scenes.ui.widgets import Field


def after_a_game(driver):
    driver.sit("gizmos")
    driver.play.commit(driver.match.state.legal_actions()[0])
    driver.play.leave()


def results(driver):
    driver.sit("gizmos").play.send(Resign(0))
    driver.play.show_results()


def welcome(driver):
    driver.app.push(WelcomeSheet(driver.app))


def playing(driver):
    driver.sit("gizmos", [None] * 4)


# How to get there, and what the first Tab should find.
MENUS = {
    "title": ([], "eletrika"),
    "title with a save": ([after_a_game], "continue"),
    "welcome": ([welcome], "learn:eletrika"),
    "set-up": (["gizmos"], "start"),
    "set-up of four": (["eletrika", "add", "add"], "start"),
    "course": (["learn:gizmos"], "continue"),
    "empty library": (["library"], "play:eletrika"),
    "library": ([after_a_game, "library"], "resume:0"),
    "library with no match": ([after_a_game, "library", "filter:finished"], "filter:clear"),
    "naming": ([after_a_game, "library", "name:0"], "text"),
    "folders": (["settings", "folders"], "games"),
    "credits": (["credits"], "licences"),
    "standings": (["library", "standings"], "close"),
    "message": ([after_a_game, "library", "export:0"], "close"),
    "pause": ([playing, "menu"], "resume"),
    "question": ([playing, "menu", "resign:0"], "no"),
    "results": ([results], "again"),
}


def reach(driver, steps):
    for step in steps:
        driver.click(step) if isinstance(step, str) else step(driver)
    return [widget for widget in driver.scene.widgets() if widget.press or isinstance(widget, Field)]


def focus_after(driver, start, key):
    driver.scene.controls.focus = start
    driver.key(key)
    return driver.scene.controls.focus


@pytest.mark.parametrize("menu", MENUS)
def test_tab_the_arrows_and_a_click_each_reach_every_control_and_esc_leaves(start, menu):
    driver, (steps, first) = start(speed=0), MENUS[menu]
    controls, scene = reach(driver, steps), driver.scene
    keys = [widget.key for widget in controls]
    assert [focus_after(driver, key, pg.K_TAB) for key in [None, *keys[:-1]]] == keys and keys[0] == first
    reached = [first]
    for key in reached:
        if len(reached) == len(keys):
            break
        around = {focus_after(driver, key, arrow) for arrow in (pg.K_LEFT, pg.K_RIGHT, pg.K_UP, pg.K_DOWN)}
        reached += around.difference(reached)
    assert set(reached) == set(keys)
    for number, widget in enumerate(controls):
        assert scene.window.contains(widget.rect)
        assert not any(above.rect.collidepoint(widget.rect.center) for above in controls[number + 1 :])
    scene.controls.focus = first
    driver.key(pg.K_ESCAPE)
    assert (driver.scene is scene) == menu.startswith("title")


def test_enter_on_a_seat_button_that_goes_away_never_starts_the_game(start):
    driver = start()
    driver.click("gizmos")
    for key in ("add", "remove:3"):
        driver.tab_to(key)
        driver.key(pg.K_RETURN, pg.K_RETURN, pg.K_RETURN)
        assert isinstance(driver.scene, SetupScene) and len(driver.scene.players.seats) == 4


def test_enter_resumes_a_paused_game(start):
    driver = start()
    reach(driver, [playing, "menu"])
    driver.key(pg.K_RETURN)
    assert driver.scene is driver.play


def test_a_replay_is_steered_by_keys_and_tab_reaches_its_buttons(start):
    driver = start(speed=0)
    widgets = reach(driver, [after_a_game, "library", "replay:0"])
    keys = [widget.key for widget in widgets if widget.is_tab_stop and not widget.why_not]
    moves = []
    for key in (pg.K_RIGHT, pg.K_LEFT, pg.K_END, pg.K_HOME):
        driver.key(key)
        moves.append(driver.scene.move)
    assert moves == [1, 0, 1, 0]
    assert [focus_after(driver, key, pg.K_TAB) for key in [None, *keys[:-1]]] == keys


def test_the_arrows_go_between_learn_and_play_on_the_title(start):
    driver = start(speed=0)
    driver.scene.controls.ring("learn:eletrika")
    driver.key(pg.K_RIGHT)
    assert driver.scene.controls.focus == "eletrika"
    driver.key(pg.K_LEFT)
    assert driver.scene.controls.focus == "learn:eletrika"
