"""The commands, run as a user runs them."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pygame as pg
import pytest

from game.catalog import GAMES

ROOT = Path(__file__).parent.parent
PARTS = ("game", "scenes", "sprites", "sounds", "data")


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
        timeout=120,
    )


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The wheel, unpacked under a folder whose name is not ASCII."""
    work = tmp_path_factory.mktemp("wheel")
    source = shutil.copytree(
        ROOT, work / "source", ignore=shutil.ignore_patterns(".*", "build", "*.egg-info", "docs", "tests")
    )
    build = "from setuptools import build_meta; build_meta.build_wheel('..')"
    subprocess.run([sys.executable, "-c", build], cwd=source, check=True, capture_output=True)
    zipfile.ZipFile(next(work.glob("*.whl"))).extractall(work / "São João")
    return work / "São João"


def test_the_wheel_holds_every_file_under_one_name(installed):
    def files(root):
        paths = (path for part in PARTS for path in (root / part).rglob("*"))
        return {path.relative_to(root) for path in paths if path.is_file() and path.suffix != ".pyc"}

    assert files(installed / "megawatt") == files(ROOT)
    assert [path.name for path in installed.iterdir() if "dist-info" not in path.name] == ["megawatt"]


@pytest.mark.parametrize("game", GAMES)
def test_installed_it_plays_a_match_and_draws_it_from_any_folder_with_no_display(installed, tmp_path, game):
    script = "-c", "import sys; from megawatt.main import main; sys.exit(main())"
    # An ASCII locale stands in for a Windows code page.
    options = {
        "folder": tmp_path,
        "program": script,
        "PYTHONPATH": str(installed),
        "LC_ALL": "POSIX",
        "PYTHONCOERCECLOCALE": "0",
        "PYTHONUTF8": "0",
    }
    played = megawatt("arena", game, "--bots", "easy,random", "--games", "2", "--records", "games", **options)
    assert played.returncode == 0, played.stderr
    drawn = megawatt(
        "render",
        "games/game-001.json",
        "a.png",
        "--size",
        "1280x720",
        "--lang",
        "pt-BR",
        "--move",
        "30",
        **options,
    )
    assert drawn.returncode == 0, drawn.stderr
    picture = pg.image.load(tmp_path / "a.png")
    assert picture.size == (1280, 720)
    assert len({tuple(picture.get_at((x, 360))) for x in range(1280)}) > 200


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
