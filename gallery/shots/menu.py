"""The screens around the games."""

import re

import pygame as pg

from gallery.games import LONG_NAMES, finished, in_round, moment
from gallery.sitter import Sitter
from game import catalog
from game.storage.home import components_folder, home_folder
from scenes.app.dialog import Question
from scenes.library.replay import ReplayScene

GAME_NAMES = ("Campeonato de férias, semifinal!", None, "Sunday rematch")


def _fill_library(sitter: Sitter) -> None:
    for game in catalog.GAMES:
        matches = finished(game, 4, names=LONG_NAMES), finished(game), moment(game, in_round(8)).match
        for match, name in zip(matches, GAME_NAMES, strict=True):
            match = match.until(len(match.steps))
            match.name = name
            autosave = sitter.app.library.start()
            autosave.save(match)
            autosave.close()
    sitter.scene.uncover()


def _open(sitter: Sitter, *keys: str) -> None:
    for key in keys:
        sitter.click(key)
    sitter.look_away()
    sitter.settle()


def title(sitter: Sitter) -> None:
    sitter.settle()


def title_with_a_save(sitter: Sitter) -> None:
    _fill_library(sitter)
    sitter.move("gizmos")
    sitter.settle()


def settings(sitter: Sitter) -> None:
    _open(sitter, "settings")


def folders(sitter: Sitter) -> None:
    _open(sitter, "settings", "folders")


def credits(sitter: Sitter) -> None:
    _open(sitter, "credits")


def empty_library(sitter: Sitter) -> None:
    _open(sitter, "library")


def library(sitter: Sitter) -> None:
    _fill_library(sitter)
    _open(sitter, "library")


def library_filtered(sitter: Sitter) -> None:
    _fill_library(sitter)
    _open(sitter, "library", "delete:1", "filter:finished", "search")
    sitter.type("maria")
    sitter.settle()


def library_with_no_match(sitter: Sitter) -> None:
    _fill_library(sitter)
    _open(sitter, "library", "filter:gizmos", "search")
    sitter.type("chess")
    sitter.settle()


def naming_a_game(sitter: Sitter) -> None:
    _fill_library(sitter)
    _open(sitter, "library", "name:0")


def standings(sitter: Sitter) -> None:
    _fill_library(sitter)
    _open(sitter, "library", "standings")


def unreadable_file(sitter: Sitter) -> None:
    path = home_folder() / "holiday.json"
    path.write_text("not a game")
    sitter.send(pg.DROPFILE, file=str(path))
    sitter.settle()


def problems(sitter: Sitter) -> None:
    """A set with more problems than fit on a page."""
    folder = components_folder() / "my-box"
    folder.mkdir(parents=True, exist_ok=True)
    rules = (
        "game: eletrika\npwans: 7\nshort_game: no\nsupply: {plant: 0, castle: 2}\nsets: {6 different: 9}\n"
    )
    (folder / "rules.yaml").write_text(rules + "markers: 3\nmarkers: [1, 2]\n")
    tiles = "".join(f"  W{number}: [lake, lake, lava, field, field, pink]\n" for number in range(1, 7))
    (folder / "tiles.yaml").write_text(f"tiles:\n  T99: remove\n  W0: [lake, lake]\n{tiles}")
    _open(sitter, "eletrika", "components:previous", "problems")


def disk_warning(sitter: Sitter) -> None:
    sitter.app.warn_of_disk("No space left on device")
    sitter.settle()


def closing_unsaved(sitter: Sitter) -> None:
    sitter.app.push(Question(sitter.app, "library.unsaved.quit", sitter.app.quit))
    sitter.settle()


def setup(sitter: Sitter, game: str) -> None:
    _open(sitter, game)


def setup_of_four(sitter: Sitter, game: str) -> None:
    sitter.click(game)
    while sitter.has("add"):
        sitter.click("add")
    sitter.click("name:0")
    sitter.type(LONG_NAMES[0])
    sitter.settle()


def rivals(sitter: Sitter, game: str) -> None:
    _open(sitter, game, "add", "add", "player:1:expert", "player:2:casual", "player:3:medium")
    sitter.move("player:0:sharp")
    sitter.wait(1)


def box_choice(sitter: Sitter, game: str) -> None:
    sitter.click(game)
    keys = [widget.key for widget in sitter.scene.widgets()]
    _open(sitter, *(key for key in keys if re.fullmatch(r"rule:.*|(landscape|components):next", key)))


def set_changes(sitter: Sitter, game: str) -> None:
    _open(sitter, game)
    sitter.click("components:next")
    sitter.settle()


def landscape(sitter: Sitter) -> None:
    _open(sitter, "eletrika")
    sitter.click("landscape:previous")
    sitter.settle()


def head_start(sitter: Sitter, game: str) -> None:
    _open(sitter, game)
    _open(sitter, *["head_start:0:more"] * 12)


def rematch(sitter: Sitter, game: str) -> None:
    sitter.resume(finished(game, 4, names=LONG_NAMES, head_start=(0, 12, 0, 3))).wait(4)
    _open(sitter, "again")
    _open(sitter, "deal:same")


def replay(sitter: Sitter, game: str) -> None:
    match = finished(game)
    sitter.app.push(ReplayScene(sitter.app, match, len(match.steps) * 2 // 3))
    sitter.settle()


def replay_chart(sitter: Sitter, game: str) -> None:
    replay(sitter, game)
    _open(sitter, "chart")


def setup_with_a_learner(sitter: Sitter) -> None:
    for key in ("gizmos", "player:1:None", "learning:1"):
        sitter.click(key)
    sitter.look_away()
    sitter.settle()
