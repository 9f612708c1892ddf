"""No move is lost unasked, and no warning is false."""

import errno
import os
from threading import Event, Timer

import pygame as pg
import pytest

from game import catalog
from game.play import records
from game.play.messages import Resign
from game.storage import autosave
from scenes.app.dialog import Message
from scenes.menu.title import TitleScene
from tests.waiting import PATIENCE, wait_for

MAP = catalog.landscapes("eletrika")[0]


@pytest.fixture
def is_full(monkeypatch):
    is_full = Event()

    def sync(descriptor):
        if is_full.is_set():
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    return is_full


@pytest.fixture
def ana(start):
    return start(auto_end=False, speed=0).sit("eletrika")


def move(driver):
    driver.play.commit(driver.match.state.legal_actions()[0])


def be_warned(driver):
    move(driver)
    driver.wait_for(lambda: isinstance(driver.scene, Message))
    assert "No space left" in driver.scene.say("text")
    driver.click("close")


def saved_moves(path):
    return records.read(path).actions if path.exists() else None


def test_leaving_a_resumed_game_before_any_move_asks_nothing(start, ana, is_full):
    move(ana)
    ana.send(pg.QUIT)
    later = start()
    is_full.set()
    for key in ("continue", "menu", "leave"):
        later.click(key)
    assert isinstance(later.scene, TitleScene) and later.has("continue")


def test_leaving_while_a_slow_disk_is_still_writing_asks_nothing(ana, monkeypatch):
    is_done = Event()
    monkeypatch.setattr(os, "fsync", lambda descriptor: is_done.wait(PATIENCE))
    move(ana)
    ana.click("menu")
    Timer(0.05, is_done.set).start()
    ana.click("leave")
    assert isinstance(ana.scene, TitleScene)


def test_each_outage_warns_once_and_saving_resumes_with_no_move(ana, is_full, monkeypatch):
    monkeypatch.setattr(autosave, "SECONDS_BEFORE_RETRY", 0.01)
    for _ in range(2):
        is_full.set()
        be_warned(ana)
        ana.app.change(speed=2)
        move(ana)
        ana.wait(0.5)
        assert ana.scene is ana.play
        is_full.clear()
        saving = ana.play.host.autosave
        wait_for(lambda saving=saving: not saving.is_failing and saved_moves(saving.path) == ana.moves)


def test_a_second_game_on_a_full_disk_warns_again(ana, is_full):
    is_full.set()
    be_warned(ana)
    for key in ("menu", "leave", "yes"):
        ana.click(key)
    be_warned(ana.sit("gizmos"))


def close_the_window(driver):
    driver.send(pg.QUIT)


def leave(driver):
    driver.click("menu")
    driver.click("leave")


def start_on_a_dropped_map(driver):
    driver.send(pg.DROPFILE, file=str(MAP))
    driver.click("start")


def after_the_results(key):
    def go(driver):
        driver.play.send(Resign(0))
        driver.play.show_results()
        driver.click(key)
        if driver.has("start"):
            driver.click("start")

    return go


WAYS_OUT = {
    "closing": close_the_window,
    "leaving": leave,
    "another game": start_on_a_dropped_map,
    "a rematch": after_the_results("again"),
    "leaving the results": after_the_results("title"),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_asks_and_a_disk_freed_meanwhile_loses_nothing(ana, is_full, way):
    is_full.set()
    be_warned(ana)
    table, moves = ana.play, ana.moves
    WAYS_OUT[way](ana)
    assert "last moves will be lost" in ana.scene.say("text") and table in ana.app.stack
    is_full.clear()
    ana.click("yes")
    assert table not in ana.app.stack
    assert saved_moves(table.host.autosave.path) == moves


def test_closing_twice_asks_once_and_staying_keeps_the_game(ana, is_full):
    is_full.set()
    be_warned(ana)
    ana.send(pg.QUIT)
    ana.send(pg.QUIT)
    ana.click("no")
    assert ana.scene is ana.play
    is_full.clear()
    ana.send(pg.QUIT)
    assert not ana.app.stack


def test_the_question_on_closing_answers_itself_once_the_game_is_saved(ana, is_full):
    is_full.set()
    be_warned(ana)
    table, moves = ana.play, ana.moves
    ana.send(pg.QUIT)
    ana.wait(3)
    assert ana.app.stack
    is_full.clear()
    ana.wait_for(lambda: not ana.app.stack)
    assert saved_moves(table.host.autosave.path) == moves
