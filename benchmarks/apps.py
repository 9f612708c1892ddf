"""The Linux app's first start, and the downloads' sizes: python -m benchmarks.apps

Run `make app` first. It needs Xvfb, whose screen it watches, so that the app is timed from outside.
"""

import mmap
import os
import statistics
import struct
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

from shipping import DIST, ROOT
from shipping.tools import require

APP, CHECKOUT = [DIST / "Megawatt" / "Megawatt"], [sys.executable, ROOT / "main.py"]
STARTS = 9
WIDTH, HEIGHT = 1920, 1080
TITLE_ROW = 174  # it crosses the name on the title, and the paper of a first start's welcome
BRIGHT = 200  # of green; the table is far darker
SECONDS_TO_SETTLE, LONGEST_START = 20, 120


class Start(NamedTuple):
    seconds: float
    processor: float


class Screen:
    """Xvfb's memory, which it keeps as a file in the XWD format."""

    def __init__(self, display: str, memory: mmap.mmap) -> None:
        header, *_, colours = struct.unpack_from(">20I", memory)
        self.display, self._memory = display, memory
        self._row = header + 12 * colours + 4 * WIDTH * TITLE_ROW

    def wait_for_title(self, *, is_shown: bool) -> None:
        began = perf_counter()
        while (max(self._memory[self._row + 1 : self._row + 4 * WIDTH : 4]) > BRIGHT) != is_shown:
            if perf_counter() > began + LONGEST_START:
                raise RuntimeError("the window did not open, or did not close")
            sleep(0.004)


@contextmanager
def virtual_screen(folder: Path) -> Iterator[Screen]:
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-screen",
        "0",
        f"{WIDTH}x{HEIGHT}x24",
        "-fbdir",
        folder,
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            display = ":" + server.stdout.readline().strip()
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield Screen(display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))
        finally:
            server.terminate()


def start(screen: Screen, command: list, home: Path, stay: float = 0) -> Start:
    variables = {
        "DISPLAY": screen.display,
        "SDL_VIDEODRIVER": "x11",
        "SDL_AUDIODRIVER": "dummy",
        "SDL_FRAMEBUFFER_ACCELERATION": "0",
        "MEGAWATT_HOME": str(home),
        # Python keeps compiled modules for a player, whatever this shell asks.
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(home.parent / "compiled"),
    }
    screen.wait_for_title(is_shown=False)
    began = perf_counter()
    with psutil.Popen(command, env=os.environ | variables) as process:
        try:
            screen.wait_for_title(is_shown=True)
            timed = Start(perf_counter() - began, sum(process.cpu_times()[:2]))
            sleep(stay)
        finally:
            process.kill()
    return timed


def painted(home: Path) -> int:
    return len(list(home.glob("cache/pictures/*/*")))


def report_start() -> None:
    with TemporaryDirectory() as name, virtual_screen(folder := Path(name)) as screen:
        start(screen, CHECKOUT, folder / "checkout", SECONDS_TO_SETTLE)
        start(screen, CHECKOUT, folder / "checkout", SECONDS_TO_SETTLE)  # this time with no welcome
        start(screen, APP, folder / "app", SECONDS_TO_SETTLE)
        pairs = [
            (start(screen, APP, folder / f"new-{number}"), start(screen, CHECKOUT, folder / "checkout"))
            for number in range(STARTS)
        ]
        for measure in Start._fields:
            app, checkout = (
                statistics.median(getattr(pair[side], measure) for pair in pairs) for side in (0, 1)
            )
            print(
                f"The app's first start, {measure}: {app:.2f}, {app / checkout:.2f}× a checkout's later ones"
            )
        print(f"Pictures painted at the title: {painted(folder / 'app')} by the app, ", end="")
        print(f"{painted(folder / 'checkout')} by the checkout")


def main() -> None:
    require("Xvfb")
    if not APP[0].exists():
        sys.exit("There is no app yet: run `make app`.")
    for download in sorted(DIST.glob("Megawatt-*")):
        print(f"{download.name}: {download.stat().st_size / 1e6:.1f} MB")
    report_start()


if __name__ == "__main__":
    main()
