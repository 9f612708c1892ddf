"""Naming and finding saved games, and a library that holds odd records or has lost its index."""

import json
from pathlib import Path

import pygame as pg
import pytest

from game.play import records
from game.storage.library import Library
from scenes.app import launch
from scenes.library.shelf import LibraryScene

SAMPLES = Path(__file__).parents[1] / "released" / "v1" / "records"
BOT = {"name": "Bot", "colour": "white", "bot": "easy"}


@pytest.fixture
def put(home):
    def put(game_id, sample, **fields):
        record = json.loads((SAMPLES / f"{sample}.json").read_text(encoding="utf-8"))
        (home / "games").mkdir(parents=True, exist_ok=True)
        (path := home / "games" / f"{game_id}.json").write_text(json.dumps(record | fields))
        return path

    return put


@pytest.fixture
def shelf(start, put):
    for day, sample in enumerate(["eletrika-finished", "gizmos-finished", "gizmos-mid-turn"], 1):
        put(sample, sample, played=f"2026-01-0{day}T12:00:00Z")
    driver = start(speed=0)
    driver.click("library")
    return driver


def listed(driver):
    return [entry.id for entry in driver.scene.entries]


def click(driver, *keys):
    for key in keys:
        driver.click(key)


def test_a_game_is_named_and_found_with_the_mouse_alone(shelf):
    click(shelf, "name:0", "key:z", "key:é", "key:x", "erase", "space", "capital", "key:b", "done")
    assert records.read(shelf.app.library.path("gizmos-mid-turn")).name == "Zé B"
    click(shelf, "search:keys", "key:z", "key:e", "done")
    assert listed(shelf) == ["gizmos-mid-turn"]
    click(shelf, "filter:finished")
    assert listed(shelf) == []
    click(shelf, "filter:clear", "filter:gizmos", "filter:finished")
    assert listed(shelf) == ["gizmos-finished"]
    click(shelf, "filter:gizmos")
    assert listed(shelf) == ["gizmos-finished", "eletrika-finished"]
    click(shelf, "back")
    assert shelf.widget("continue").note.startswith("Zé B · Round")


def test_a_game_is_named_and_found_with_the_keyboard_alone(shelf):
    shelf.tab_to("name:2")
    shelf.key(pg.K_RETURN)
    shelf.type("Zed's prize")
    shelf.key(pg.K_RETURN)
    shelf.tab_to("search")
    shelf.type("priz")
    assert [(entry.id, entry.name) for entry in shelf.scene.entries] == [("eletrika-finished", "Zed's prize")]
    shelf.tab_to("filter:unfinished")
    shelf.key(pg.K_RETURN)
    assert listed(shelf) == []


def test_keys_and_mouse_share_a_name_and_esc_keeps_the_old_one(shelf):
    click(shelf, "name:0")
    shelf.type("A")
    click(shelf, "key:n")
    shelf.type("a!")
    shelf.key(pg.K_BACKSPACE, pg.K_RETURN)
    click(shelf, "name:0")
    shelf.type("Other")
    shelf.key(pg.K_ESCAPE)
    assert isinstance(shelf.scene, LibraryScene) and shelf.scene.entries[0].name == "Ana"


def test_a_double_click_deletes_one_game(shelf):
    shelf.click("delete:0")
    shelf.click_hastily("delete:0")
    assert listed(shelf) == ["gizmos-finished", "eletrika-finished"]


def test_continue_the_list_and_the_standings_fill_in_as_games_are_read(start, put, monkeypatch):
    driver = start()
    put("a", "gizmos-mid-turn")
    put("b", "gizmos-finished")
    monkeypatch.delattr(records, "read")  # in this process
    driver.app.library = Library(synchronous=False)
    driver.scene.uncover()
    title = driver.scene
    assert not driver.has("continue")
    driver.wait_for(lambda: driver.has("continue"))
    put("c", "eletrika-finished")
    driver.app.push(shelf := LibraryScene(driver.app))
    assert len(shelf.entries) == 2
    driver.wait_for(lambda: len(shelf.entries) == 3)
    put("d", "gizmos-finished")
    driver.click("standings")
    driver.wait_for(lambda: sum(result.played for result in driver.scene.results.values()) == 3)
    assert title in driver.app.stack


def person(name):
    return {"seats": [{"name": name, "colour": "red", "bot": None}, BOT]}


ODD = {
    "the year one": {"played": "0001-01-01T00:00:00+14:00"},
    "the last year": {"played": "9999-12-31T23:59:59-23:59"},
    "a date as a number": {"played": -1e10},
    "an invisible name": person("\ufe0f"),
    "control letters": person("a\0\n\ud800\u202e"),
    "a huge seed": {"seed": 10**4000},
    "a very long name": person("W" * 100_000),
}


def test_odd_records_harm_neither_the_list_nor_the_standings_nor_export(start, put, home):
    for number, fields in enumerate(ODD.values()):
        put(number, "eletrika-finished", **fields)
    driver = start(size=(320, 180), speed=0)
    driver.click("library")
    for _ in range(driver.scene.pages):
        assert not any(entry.error for entry in driver.scene.entries)
        driver.look()
        for number in range(len(driver.scene.entries)):
            click(driver, f"export:{number}", "close")
        driver.click("page:next")
    assert len([records.read(path) for path in (home / "exports").iterdir()]) == len(ODD)
    driver.click("standings")
    driver.look()
    assert sum(result.played for result in driver.scene.results.values()) == len(ODD)


def test_an_odd_record_is_drawn(put, tmp_path):
    seats = [{"name": "\ufe0f", "colour": "red"}, BOT | {"name": "a\0\n\ud800\u202e"}]
    launch.render(put("a", "eletrika-finished", seats=seats), tmp_path / "a.png", None, (320, 180), None)
    assert pg.image.load(tmp_path / "a.png").size == (320, 180)
