"""Double clicks, and clicks that come too late."""

import pygame as pg
import pytest
from pygame import Vector2

from benchmarks.double_clicks import DoubleClicker
from scenes.app.dialog import Question
from scenes.library.replay import ReplayScene
from tests.scenes.eletrika.hands import ALMOST_A_LINE, at

gaps = pytest.mark.parametrize("gap", [0.15, 0.5])


def double_click(driver, place, gap):
    spot = driver.find(place)
    driver.click(spot)
    driver.wait(gap)
    driver.click_hastily(spot + Vector2(4, -1))


@gaps
def test_the_second_click_does_not_answer_the_question_that_the_first_one_asked(start, gap):
    driver = start().sit("gizmos", (None,) * 4)
    driver.key(pg.K_ESCAPE)
    give_up = driver.widget("resign:3").rect
    driver.click("resign:3")
    overlap = driver.widget("yes").rect.clip(give_up)
    driver.key(pg.K_ESCAPE)
    assert overlap
    double_click(driver, overlap.center, gap)
    assert isinstance(driver.scene, Question) and not driver.match.resigned
    driver.wait(0.9)
    driver.click_hastily(overlap.center)
    assert list(driver.match.resigned) == [3]


@gaps
def test_the_second_click_does_not_press_the_button_that_the_first_one_uncovered(start, gap):
    driver = start().sit("gizmos")
    driver.click("deck:1")
    driver.wait(2)
    button = driver.widget("uncover").rect
    double_click(driver, (button.left + 30, button.centery), gap)
    assert driver.has("skip") and driver.moves == ["research 1"]


@gaps
@pytest.mark.parametrize("speed", [0, 1])
def test_a_double_click_on_a_sphere_picks_one(start, gap, speed):
    driver = start(speed=speed).sit("gizmos")
    double_click(driver, "row:0", gap)
    assert [move.split()[0] for move in driver.moves if move != "end"] == ["pick"]


def test_a_click_just_after_the_turn_has_ended_by_itself_does_not_play_the_next(start):
    driver = start(speed=0).sit("gizmos")
    driver.click("row:0")
    driver.wait_for(lambda: driver.moves[-1] == "end")
    driver.wait(0.3)
    driver.click_hastily("row:4")
    assert len(driver.moves) == 2 and driver.model.hand.thing is None
    driver.wait(0.4)
    driver.click_hastily("row:3")
    assert len(driver.moves) == 3


def test_a_player_who_keeps_clicking_is_heard(start):
    driver = start(speed=0).sit("gizmos")
    spot = driver.find("row:0")
    for _ in range(8):
        driver.click_hastily(spot)
        driver.wait(0.2)
    assert len(driver.moves) >= 3


@gaps
def test_a_double_click_removes_one_seat(start, gap):
    driver = start()
    driver.key(pg.K_RETURN)
    driver.click("add")
    driver.click("add")
    double_click(driver, "remove:1", gap)
    assert len(driver.scene.players.seats) == 3


def test_quick_clicks_on_next_all_count_in_the_book_and_in_a_replay(start):
    driver = start(speed=0, auto_end=False).sit("eletrika", position=ALMOST_A_LINE)
    driver.key(pg.K_F1)
    for _ in range(4):
        driver.click_hastily("next")
    assert driver.scene.number == 4
    driver.key(pg.K_F1, pg.K_8, pg.K_UP, pg.K_RETURN, pg.K_s, pg.K_e)
    driver.app.push(ReplayScene(driver.app, driver.match))
    driver.key(pg.K_HOME)
    for _ in range(3):
        driver.click_hastily("next")
    assert len(driver.scene.client.steps) == 3


@pytest.mark.parametrize("then_drags", [False, True])
def test_a_click_is_followed_at_once_by_a_click_on_the_target_or_by_a_drag(start, then_drags):
    driver = start(auto_end=False).sit("eletrika", position=ALMOST_A_LINE)
    driver.click_hastily("supply:city")
    driver.press_hastily("supply:city" if then_drags else at(driver, (5, 0)))
    driver.move(at(driver, (5, 0)))
    driver.release()
    assert driver.moves == ["build city 5,0"]


def test_a_monkey_that_double_clicks_makes_no_move_with_a_second_click(home, pictures, monkeypatch):
    monkeypatch.setattr("game.catalog.fresh_seed", lambda: 3)
    monkey = DoubleClicker(home, 1, pictures)
    monkey.run(240)
    assert monkey.faults == []
    assert monkey.first_moves > 20
