"""The commands, run as a user runs them."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path
from site import getsitepackages

import pygame as pg
import pytest

import main
from game.catalog import GAMES
from game.version import VERSION

ROOT = Path(__file__).parent.parent
PARTS = ("game", "scenes", "sprites", "sounds", "data")
COMMAND = "import sys; from megawatt.main import main; sys.exit(main())"

API = """
import megawatt, pickle, sys
for name in ("eletrika", "gizmos"):
    state, bot = megawatt.new(name, seed=1), megawatt.bots.create("easy", seed=1)
    while not state.is_over:
        events = state.apply(bot.choose(state.view(state.current_player)))
    assert isinstance(events[-1], megawatt.events.GameEnded)
    assert pickle.loads(pickle.dumps(events)) == events

import megawatt.gizmos.actions
from megawatt import IllegalAction, load
from megawatt.bots import create
from megawatt.gizmos.actions import Pick
assert create is megawatt.bots.create and Pick is megawatt.gizmos.actions.Pick
assert type(state.parse("pick heat")) is Pick
assert {"IllegalAction", "bots", "load", "new"} <= {*dir(megawatt)} and not hasattr(megawatt, "nothing")
assert "pygame" not in sys.modules
"""
SAME = """
import game, game.gizmos.actions, megawatt.gizmos.actions
assert megawatt.__all__ == game.__all__
assert all(getattr(megawatt, name) is getattr(game, name) for name in [*game.__all__, "bots", "events"])
assert megawatt.gizmos.actions is game.gizmos.actions
"""
BOT = """
class Bot:
    def __init__(self, seed):
        self.bot = megawatt.bots.create("random", seed)

    def choose(self, view):
        action = self.bot.choose(view)
        assert type(action) is getattr(megawatt.gizmos.actions, type(action).__name__)
        return action
"""


def megawatt(*args, folder, program=(ROOT / "main.py",), **variables):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "SDL_AUDIODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden} | variables
    return subprocess.run(
        [sys.executable, *program, *args],
        cwd=folder,
        env=environment,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )


def built(source, step, into):
    build = f"from setuptools import build_meta; print(build_meta.{step}('..'))"
    said = subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    zipfile.ZipFile(source.parent / said.stdout.split()[-1].decode()).extractall(into)
    return into


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    left_out = shutil.ignore_patterns(".*", "build", "*.egg-info", "docs", "tests")
    return shutil.copytree(ROOT, tmp_path_factory.mktemp("wheel") / "source", ignore=left_out)


@pytest.fixture(scope="module")
def installed(source):
    """The wheel, unpacked under a folder whose name is not ASCII."""
    return built(source, "build_wheel", source.parent / "São João")


def test_the_wheel_holds_every_file_under_one_name(installed):
    def files(root):
        paths = (path for part in PARTS for path in (root / part).rglob("*"))
        return {path.relative_to(root) for path in paths if path.is_file() and path.suffix != ".pyc"}

    assert files(installed / "megawatt" / "app") == files(ROOT)
    assert [path.name for path in installed.iterdir() if "dist-info" not in path.name] == ["megawatt"]


def test_the_wheel_and_the_command_give_one_version(installed, capsys):
    assert (installed / f"megawatt-{VERSION}.dist-info").is_dir()
    with pytest.raises(SystemExit, match="0"):
        main.main(["--version"])
    assert capsys.readouterr().out == f"Megawatt {VERSION}\n"


@pytest.mark.parametrize("game", GAMES)
def test_installed_it_plays_a_match_and_draws_it_from_any_folder_with_no_display(installed, tmp_path, game):
    # An ASCII locale stands in for a Windows code page.
    options = {
        "folder": tmp_path,
        "program": ("-c", COMMAND),
        "PYTHONPATH": str(installed),
        "LC_ALL": "POSIX",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONUTF8": "0",
    }
    played = megawatt("arena", game, "--bots", "easy,random", "--games", "1", "--records", "games", **options)
    assert played.returncode == 0, played.stderr
    drawn = megawatt(
        "render", "games/game-001.json", "a.png", "--size=1280x720", "--lang=pt-BR", "--move=30", **options
    )
    assert drawn.returncode == 0, drawn.stderr
    picture = pg.image.load(tmp_path / "a.png")
    assert picture.size == (1280, 720)
    assert len({tuple(picture.get_at((x, 360))) for x in range(1280)}) > 200


@pytest.mark.parametrize("order", ["{theirs}\n{ours}", "{ours}\n{theirs}"], ids=["before", "after"])
def test_installed_it_gives_the_api_and_leaves_the_user_their_own_modules(installed, tmp_path, order):
    (tmp_path / "data").mkdir()
    for file in ("game.py", "main.py", "data/__init__.py"):
        (tmp_path / file).write_text("MINE = True")
    script = order.format(theirs="import data, game, main; data.MINE, game.MINE, main.MINE", ours=API)
    result = megawatt(folder=tmp_path, program=("-c", script), PYTHONPATH=str(installed))
    assert result.returncode == 0, result.stderr


def test_an_editable_install_gives_the_api_too(source, tmp_path):
    site = built(source, "build_editable", tmp_path / "site")
    # Without -S, an install in the tests' own environment would answer first.
    setting = f"import site, sys; site.addsitedir({str(site)!r}); sys.path += {getsitepackages()!r}"
    for folder, script in ((tmp_path, API), (source, SAME)):
        result = megawatt(folder=folder, program=("-S", "-c", setting + script))
        assert result.returncode == 0, result.stderr


def test_a_bot_that_the_installed_command_runs_has_one_api_under_both_names(installed, tmp_path):
    (tmp_path / "mine.py").write_text(SAME + BOT)
    args = "arena", "gizmos", "--bots", "mine:Bot,random", "--games", "2", "--jobs", "2"
    result = megawatt(*args, folder=tmp_path, program=("-c", COMMAND), PYTHONPATH=str(installed))
    assert result.returncode == 0, result.stderr
    assert "Error" not in result.stdout + result.stderr  # as a forfeit would say


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("play chess", "unknown game 'chess'"),
        ("play eletrika --players human", "2 to 4 players, not 1"),
        ("play eletrika --players human,esy", "did you mean 'easy'"),
        ("play eletrika --lang fr", "unknown language 'fr'"),
        ("play eletrika --size big", "'big' is not a size"),
        ("arena eletrika --bots easy,easy --games many", "--games"),
        ("render missing.json a.png", "missing.json"),
        ("dance", "dance"),
        ("missing.json", "missing.json"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(tmp_path, args, cause):
    result = megawatt(*args.split(), folder=tmp_path)
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1
    assert cause in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_it_says_so_and_does_not_run_invisibly(tmp_path):
    result = megawatt(folder=tmp_path)
    assert result.returncode != 0
    assert len(result.stderr.splitlines()) == 1
    assert "no display" in result.stderr
    assert "`arena` and `render`" in result.stderr


def test_plain_pygame_in_place_of_pygame_ce_is_named(tmp_path):
    (tmp_path / "pygame.py").write_text("")
    assert "plain pygame has replaced pygame-ce" in megawatt(folder=tmp_path, PYTHONPATH=str(tmp_path)).stderr


def test_check_expands_what_windows_leaves_to_it(tmp_path, capsys):
    record = next((ROOT / "tests/released/v1/records").glob("*.json"))
    (folder := tmp_path / "games [old]").mkdir()
    for name in ("b.json", "a.json", "c.txt"):
        shutil.copy(record, folder / name)
    assert main.main(["check", str(folder / "*.json")]) == 0
    checked = [line.partition(": ")[0] for line in capsys.readouterr().out.splitlines()]
    assert checked == [str(folder / "a.json"), str(folder / "b.json")]
    with pytest.raises(SystemExit, match="1"):
        main.main(["check", str(folder / "*.yaml")])
    assert "*.yaml" in capsys.readouterr().err


@pytest.mark.parametrize("typed", ["human,easy,", ",Human, EASY", "human,,easy"])
def test_stray_commas_and_letter_case_change_no_seat(typed):
    args = main.parser().parse_args(["play", "Gizmos", "--players", typed])
    assert (args.game, args.players) == ("gizmos", ["human", "easy"])


def test_the_arena_reads_names_in_any_case_but_keeps_that_of_a_class(capsys):
    assert main.main(["arena", "GIZMOS", "--bots", "Random,EASY,", "--games=1", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["game"], [each["bot"] for each in report["results"]]) == ("gizmos", ["random", "easy"])
    assert main.names("My_Bots:First,Easy") == ["My_Bots:First", "easy"]


@pytest.mark.parametrize(
    ("args", "code"),
    [
        (["--help"], 0),
        (["check", "missing.json", ROOT / "data/examples/great-lakes"], 1),
        (["arena", "gizmos", "--bots=random,random", "--games=1"], 0),
        (["arena", "chess", "--bots=easy,easy"], 2),
    ],
    ids=["help", "check", "arena", "mistake"],
)
def test_a_reader_that_has_gone_changes_no_exit_code(tmp_path, args, code):
    reader, pipe = os.pipe()
    os.close(reader)
    with os.fdopen(pipe, "w") as gone:
        command = [sys.executable, ROOT / "main.py", *args]
        assert subprocess.run(command, cwd=tmp_path, stdout=gone, stderr=gone).returncode == code


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        result = subprocess.run([sys.executable, ROOT / "main.py", "-h"], stdout=full, stderr=subprocess.PIPE)
    assert result.returncode == 1
    assert result.stderr == b"megawatt: the output cannot be written (No space left on device)\n"


def test_letters_that_the_output_lacks_are_escaped(tmp_path):
    (tmp_path / "łoś.py").write_text(
        "class Bot:\n"
        "    def __init__(self, seed): print(__name__)\n"
        "    def choose(self, view): return view.legal_actions()[0]\n"
    )
    args = "arena", "gizmos", "--bots", "łoś:Bot,random", "--games=1"
    result = megawatt(*args, folder=tmp_path, PYTHONIOENCODING="cp1252")
    assert (result.returncode, result.stderr.strip()) == (0, r"\u0142o\u015b")
    assert r"\u0142o\u015b:Bot" in result.stdout
