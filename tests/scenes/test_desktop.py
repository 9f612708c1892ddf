"""The game as a program on a desktop: how it starts, fails to start, and shows its folders."""

import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pygame as pg
import pygame.system
import pytest

import main
from game.core import words
from game.settings import Settings
from game.storage.preferences import Preferences
from game.version import VERSION
from scenes.app import last_words, system, window
from scenes.library.replay import ReplayScene
from scenes.menu import credits
from scenes.menu.folders import FOLDERS
from sprites.paint import fonts
from sprites.render.baker import SpriteBaker

ROOT = Path(__file__).parents[2]
RECORDS = ROOT / "tests/released/v1/records"


@pytest.fixture
def run(monkeypatch):
    """Starts as from an icon, takes the waiting events, and gives what `look` makes of the loop."""
    monkeypatch.setattr(pg.display, "quit", lambda: None)  # the other tests share the display
    monkeypatch.setattr(pg.display, "get_desktop_sizes", lambda: [(1920, 1080)])
    monkeypatch.setattr(window, "monitors", lambda: [pg.Rect(0, 0, 1920, 1080)])
    monkeypatch.setattr(window.Shell, "draw", lambda _: None)
    monkeypatch.setattr("gc.freeze", lambda: None)
    monkeypatch.setattr(SpriteBaker, "request", lambda *_, **__: None)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def run(*args, look=lambda loop: loop.app.top, code=0):
        seen = [None]

        def briefly(loop):
            loop.frame()
            seen.append(look(loop))

        monkeypatch.setattr(window.Loop, "run", briefly)
        pg.event.clear()
        assert main.main([str(arg) for arg in args]) == code
        return seen[-1]

    return run


@pytest.fixture
def boxes(monkeypatch):
    monkeypatch.setattr(last_words, "_show_box", (shown := []).append)
    return shown


@pytest.mark.parametrize("record", ["eletrika-finished", "gizmos-mid-turn"])
def test_a_record_as_the_only_argument_opens(run, record):
    assert isinstance(run(RECORDS / f"{record}.json"), ReplayScene)


def test_a_file_that_is_no_record_says_so_in_the_window(run, tmp_path):
    (path := tmp_path / "férias.json").write_text("{")
    assert run(path).problems[0].file == str(path)


def test_the_window_returns_to_its_size_and_place_unless_it_is_given_a_size(run):
    def move(loop):
        loop.window.size, loop.window.position = (1100, 700), (300, 200)
        loop.frame()

    def rect(loop):
        return (*loop.window.position, *loop.window.size)

    run(look=move)
    assert run("replay", RECORDS / "eletrika-finished.json", "--size=1300x800", look=rect)[2:] == (1300, 800)
    assert run(look=rect) == (300, 200, 1100, 700)


def test_the_screen_may_sleep(run):
    pg.display.set_allow_screensaver(False)
    assert run(look=lambda _: pg.display.get_allow_screensaver())


def test_with_no_lang_the_system_is_asked(run, monkeypatch):
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: [{"language": "pt", "country": "BR"}])
    assert run(look=lambda loop: loop.app.settings.language) == "pt-BR"


def test_a_home_that_cannot_be_written_is_named_at_once(run, home):
    home.write_text("a file is in the way")
    assert str(home) in run(look=lambda loop: loop.app.top.say("text"))


def test_with_no_terminal_an_error_gets_a_box_in_the_players_language_and_a_log(
    run, boxes, monkeypatch, home
):
    Preferences().save_settings(Settings(language="pt-BR"))
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(sys, "__stderr__", None)
    monkeypatch.setattr(window, "window_icon", lambda: Path("lost.ttf").read_bytes())
    run(code=2)
    (log,) = (home / "logs").iterdir()
    assert all(part in boxes[0] for part in ("não pode continuar", "lost.ttf", str(log)))
    run("play", "chess", code=2)
    assert "chess" in boxes[1]


@pytest.mark.parametrize(("is_read", "count"), [(True, 0), (False, 1)])
def test_an_app_whose_words_are_missing_still_says_so(
    run, boxes, monkeypatch, capsys, tmp_path, is_read, count
):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(last_words, "_is_read", lambda: is_read)
    monkeypatch.setattr(words, "FOLDER", tmp_path / "gone")
    monkeypatch.setattr(words, "entries", words.entries.__wrapped__)
    run(look=lambda loop: loop.app.top.widgets(), code=2)
    said = capsys.readouterr().err
    assert all(part in said for part in ("install it again", "instale-o de novo", "gone"))
    assert len(boxes) == count


def test_an_app_that_lacks_a_library_says_so(tmp_path):
    (tmp_path / "pydantic.py").write_text("import lost_library")
    start = "import runpy, sys; sys.frozen = True; runpy.run_path(sys.argv.pop(), run_name='__main__')"
    command = [sys.executable, "-c", start, ROOT / "main.py"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, timeout=200)
    assert result.returncode == 2
    assert b"install it again" in result.stderr and b"lost_library" in result.stderr
    assert b"Traceback" not in result.stderr


def test_a_damaged_font_is_named(monkeypatch):
    monkeypatch.setattr(fonts, "_font_file", lambda weight: bytes(100))
    with pytest.raises(OSError, match=r"Nunito-Bold\.ttf is damaged"):
        fonts._our_font.__wrapped__(48, fonts.BOLD)


def test_a_mac_is_told_its_own_key_and_its_shortcut_leaves_full_screen(start, monkeypatch):
    driver = start(full_screen=True)
    driver.click("settings")
    monkeypatch.setattr("scenes.ui.keys.sys", SimpleNamespace(platform="darwin"))
    assert driver.widget("full_screen").note.startswith("Option+Return")
    for _ in range(2):  # in a window, the system acts on it
        driver.key(pg.K_f, mod=pg.KMOD_LCTRL | pg.KMOD_LGUI)
        assert not driver.app.settings.full_screen
    driver.key(pg.K_RETURN, mod=pg.KMOD_LALT)
    assert driver.app.settings.full_screen


@pytest.fixture
def file_manager(monkeypatch):
    manager = SimpleNamespace(shown=[], environment=None, code=0)

    def opener(command, env, **_):
        manager.shown.append(command[-1])
        manager.environment = env
        return SimpleNamespace(poll=lambda: manager.code)

    monkeypatch.setattr(os, "startfile", manager.shown.append, raising=False)
    monkeypatch.setattr(system, "subprocess", SimpleNamespace(Popen=opener, DEVNULL=None))
    return manager


def test_each_folder_is_made_and_shown(start, home, file_manager):
    driver = start()
    for key in ("settings", "folders", *FOLDERS):
        driver.click(key)
    assert file_manager.shown == [home / name for name in FOLDERS]
    assert all(folder.is_dir() for folder in file_manager.shown)


@pytest.mark.skipif(sys.platform == "win32", reason="no program of ours opens the folder there")
def test_a_file_manager_gets_the_systems_libraries_and_its_failure_names_the_folder(
    start, home, file_manager, monkeypatch
):
    driver, file_manager.code = start(), 3
    monkeypatch.setattr(system, "sys", SimpleNamespace(frozen=True, platform="linux"))
    monkeypatch.setenv("LD_LIBRARY_PATH", "/app:/mine")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/mine")
    for key in ("settings", "folders", "maps"):
        driver.click(key)
    assert file_manager.environment["LD_LIBRARY_PATH"] == "/mine"
    assert str(home / "maps") in driver.scene.say("text")


def test_the_credits_give_the_version_the_makers_the_notice_and_the_licences(
    start, file_manager, monkeypatch
):
    driver, written = start(), []
    assert VERSION in driver.widget("credits").label
    driver.click("credits")
    monkeypatch.setattr(credits, "write", lambda canvas, text, *_: written.append(text))
    driver.scene.draw_under(driver.app.canvas)
    for part in (
        VERSION,
        "Lucas M. Rodrigues",
        "MeepleBR",
        "Phil Walker-Harding",
        "CMON",
        "unofficial",
        "Nunito",
    ):
        assert part in " ".join(written)
    driver.click("licences")
    assert (file_manager.shown[0] / "OFL.txt").is_file()
