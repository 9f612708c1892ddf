"""Saves, the library, replays and recovery, through the screens."""

import json
from pathlib import Path

import pygame as pg
import pytest

from game import bots, catalog
from game.core.errors import BadInput
from game.play import records
from game.storage.preferences import Preferences
from game.storage.recovery import open_match
from scenes.library.opening import RescueSheet
from scenes.library.replay import ReplayScene
from scenes.menu.title import TitleScene


def play_moves(driver, count):
    bot = bots.create("easy", seed=2)
    for _ in range(count):
        if not driver.match.is_over:
            driver.play.commit(bot.choose(driver.model.view))
    return driver.moves


@pytest.fixture
def saved(start):
    """Plays some moves and closes the window; gives the moves and the file."""

    def saved(game="eletrika", moves=30):
        driver = start().sit(game)
        played, path = play_moves(driver, moves), driver.play.host.autosave.path
        driver.send(pg.QUIT)
        return played, path

    return saved


@pytest.mark.parametrize("game", catalog.GAMES)
def test_continue_resumes_exactly_after_every_action_of_a_game(start, game):
    driver, bot = start(size=(320, 180)).sit(game), bots.create("random", seed=4)
    for _ in range(70):
        driver.play.commit(bot.choose(driver.model.view))
        before = driver.moves, driver.match.state.legal_actions(), driver.match.can_undo
        driver.send(pg.QUIT)
        driver = start(size=(320, 180))
        driver.click("continue")
        assert (driver.moves, driver.match.state.legal_actions(), driver.match.can_undo) == before
    assert driver.app.library.count() == 1


def test_there_is_nothing_to_continue_at_first_or_after_a_finished_game(start):
    whole = open_match(Path(__file__).parents[1] / "released/v1/records/eletrika-finished.json")
    driver = start()
    assert not driver.has("continue")
    driver.resume(whole.until(len(whole.steps) - 1)).make(whole.steps[-1].action)
    driver.send(pg.QUIT)
    later = start()
    assert (later.app.library.count(), later.has("continue")) == (1, False)


def test_the_library_exports_deletes_and_brings_back(start, saved, home):
    moves, _ = saved()
    driver = start()
    driver.click("library")
    driver.look()
    driver.click("export:0")
    (exported,) = (home / "exports").iterdir()
    assert list(records.read(exported).actions) == moves
    assert str(exported) in driver.scene.say("text")
    driver.click("close")
    driver.click("delete:0")
    assert driver.scene.entries == []
    driver.click("undelete")
    driver.click("resume:0")
    assert driver.moves == moves


def test_results_against_bots_are_shown(start):
    driver = start().sit("eletrika", [None, "easy"])
    for key in ("menu", "resign:0", "yes"):
        driver.click(key)
    driver.wait(1)
    for key in ("title", "library", "standings"):
        driver.click(key)
    driver.look()
    assert [tuple(result) for result in driver.scene.results.values()] == [("Ana", "eletrika", "easy", 1, 0)]


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_dropped_record_opens_as_a_replay_that_steps_and_plays_on(start, saved, game):
    moves, path = saved(game)
    driver = start()
    driver.send(pg.DROPFILE, file=str(path))
    replay = driver.scene
    assert isinstance(replay, ReplayScene)
    driver.key(pg.K_RIGHT, pg.K_RIGHT, pg.K_RIGHT, pg.K_LEFT)
    assert replay.move == 2
    driver.key(pg.K_DOWN)
    assert replay.move > 2
    assert replay.host.match.steps[-1].ends_turn
    driver.click("timeline")
    assert replay.move == len(moves) // 2
    driver.click("chart")
    driver.look()
    assert replay.model.view.seat is None
    driver.click("autoplay")
    driver.wait(60)
    assert (replay.move, replay.host.is_running) == (len(moves), False)
    driver.click("timeline")
    driver.click("play on")
    assert (driver.moves, driver.match.practice) == (moves[:15], True)
    play_moves(driver, 1)
    driver.send(pg.QUIT)
    assert list(records.read(path).actions) == moves
    assert driver.app.library.count() == 2


def test_a_cut_save_is_never_overwritten_and_continue_offers_what_is_left(start, saved):
    moves, path = saved()
    cut = path.read_bytes()[:-200]
    path.unlink()
    path.write_bytes(cut)
    driver = start()
    driver.click("continue")
    assert isinstance(driver.scene, RescueSheet)
    assert driver.has("moves_before_damage")
    driver.look()
    driver.click("previous_copy")
    assert driver.moves == moves[:-1]
    play_moves(driver, 3)
    driver.send(pg.QUIT)
    assert path.read_bytes() == cut


def test_dropping_something_else_says_why_and_the_game_goes_on(start, tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    driver = start().sit("eletrika")
    driver.send(pg.DROPFILE, file=str(tmp_path / "notes.txt"))
    assert "notes.txt" in str(*driver.scene.problems)
    driver.click("close")
    assert driver.scene is driver.play


def test_settings_and_the_last_set_up_are_remembered(start):
    driver = start()
    for key in (
        "settings",
        "speed:2",
        "close",
        "eletrika",
        "add",
        "rule:short_game",
        "components:next",
        "name:0",
    ):
        driver.click(key)
    driver.type("../{0} %s")
    driver.click("start")
    assert Preferences().settings.speed == 2
    again = start()
    for key in ("eletrika", "first:0", "start"):
        again.click(key)
    assert (len(again.match.seats), again.match.seats[0].name) == (3, "../{0} %s")
    assert again.model.rules.short_game
    assert (
        again.match.setup.components
        == driver.match.setup.components
        != catalog.shipped_components("eletrika")
    )


def test_a_broken_set_of_components_is_listed_with_its_error(start, home):
    (home / "components" / "mine").mkdir(parents=True)
    (home / "components" / "mine" / "rules.yaml").write_text("game: eletrika\npawns: lots\n")
    driver = start()
    for key in ("eletrika", "components:previous", "start"):
        driver.click(key)
    assert "rules.yaml, line 2" in str(*driver.scene.problems)


def test_damaged_settings_are_reported_once(start, home):
    home.mkdir()
    (home / "settings.json").write_text("{")
    driver = start()
    driver.wait(0.1)
    assert driver.scene.title == "Your settings were damaged"
    driver.click("close")
    driver.wait(0.1)
    assert isinstance(driver.scene, TitleScene)


def test_an_unexpected_error_saves_the_game_writes_a_log_and_returns_to_the_title(start, home, monkeypatch):
    driver = start().sit("eletrika")
    play_moves(driver, 9)
    match, path = driver.match, driver.play.host.autosave.path
    monkeypatch.setattr(driver.table, "show", lambda step: 1 / 0)
    with driver.app.guarded():
        play_moves(driver, 1)
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError" in log.read_text()
    assert str(log) in driver.scene.say("text")
    assert str(path) in driver.scene.say("text")
    driver.click("close")
    driver.click("continue")
    assert len(driver.moves) == len(match.steps) == 10


def test_a_record_never_chooses_what_code_runs(start, saved):
    _, path = saved()
    record = json.loads(path.read_text())
    record["seats"][1]["bot"] = "some_module:Bot"
    path.write_text(json.dumps(record))
    driver = start()
    driver.click("continue")
    assert driver.match.seats[1].bot == "easy"


def test_a_broken_file_of_the_games_own_is_named_and_is_no_crash(start, home):
    driver = start()
    with driver.app.guarded():
        raise BadInput("tiles.yaml, line 3: a tile has 6 edges, not 5")
    assert driver.scene.say("text") == "tiles.yaml, line 3: a tile has 6 edges, not 5"
    assert not (home / "logs").exists()
