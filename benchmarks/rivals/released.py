"""The bots of the first release, run from git history. Its `hard` is the yardstick.

Their code is extracted under a name of its own, so it runs beside today's and on the same clock. They read
only their own engine's views, so that engine follows the game action by action, through its public API.
"""

import io
import re
import subprocess
import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any
from zipfile import ZipFile

from filelock import FileLock

from data import FOLDER
from game.core.setup import Setup
from game.core.state import State
from game.core.view import View

COMMIT = "3fc182e"
LEVELS = {f"released-{level}": level for level in ("easy", "medium", "hard")}
YARDSTICK = "released-hard"

_ROOT = Path(__file__).parents[2]
_PACKAGE = _ROOT / "build" / "released" / f"megawatt_{COMMIT}"
_OWN_MODULE = re.compile(r'(^ *from |: ")(?=(?:game|data) import |game\.\w+[. ])', re.MULTILINE)


def extract() -> None:
    """Call it before starting processes that play."""
    _PACKAGE.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(_PACKAGE.with_suffix(".lock")):  # two runs may start together
        if not _PACKAGE.exists():
            _extract()


def _extract() -> None:
    command = ["git", "archive", "--format=zip", COMMIT, "game", "data"]
    archive = subprocess.run(command, cwd=_ROOT, stdout=subprocess.PIPE)
    if archive.returncode:
        sys.exit(f"The released bots need a clone whose history holds {COMMIT}.")
    with TemporaryDirectory(dir=_PACKAGE.parent) as scratch:
        folder = Path(scratch, _PACKAGE.name)
        ZipFile(io.BytesIO(archive.stdout)).extractall(folder)
        for path in folder.rglob("*.py"):
            path.write_text(_OWN_MODULE.sub(rf"\1{_PACKAGE.name}.", path.read_text("utf-8")), "utf-8")
        folder.rename(_PACKAGE)


@cache
def _module(name: str) -> ModuleType:
    extract()
    if str(_PACKAGE.parent) not in sys.path:
        sys.path.append(str(_PACKAGE.parent))
    return import_module(f"{_PACKAGE.name}.{name}")


class Mirror:
    """The same game in the released engine, with today's components and so with the rules in force."""

    def __init__(self, setup: Setup) -> None:
        self.state = _module("game").new(
            setup.game,
            setup.players,
            setup.seed,
            deal=setup.deal,
            rules=setup.rules,
            components=FOLDER / setup.game,
        )

    def follow(self, notation: str, after: State[Any]) -> None:
        self.state.apply(self.state.parse(notation))
        if any(getattr(self.state, each) != getattr(after, each) for each in ("scores", "round", "is_over")):
            raise RuntimeError(f"the released engine and today's disagree after {notation!r}")


class ReleasedBot:
    """It is given its own seat's view of the mirror, and nothing else."""

    def __init__(self, name: str, seed: int, think: float | None, mirror: Mirror) -> None:
        self._bot = _module("game.bots").create(LEVELS[name], seed, think)
        self._view_for = mirror.state.view

    def choose(self, view: View[Any]) -> str:
        return str(self._bot.choose(self._view_for(view.seat)))
