import os
import shutil
import subprocess
import sys

import pygame as pg
import pytest

SIZE = 40, 30
SHOW_TWO_PARTS = f"""
import pygame as pg
from scenes.app.flip import flip

pg.display.init()
window = pg.Window(size={SIZE}, position=(0, 0))
surface = window.get_surface()
window.flip()
surface.fill("red")
flip(window, [pg.Rect(2, 5, 10, 3), pg.Rect(30, 20, 1, 4)])
print(flush=True)
input()
"""


@pytest.fixture
def display(tmp_path):
    """The name of an X server, whose pixels are the end of a file in `tmp_path`."""
    options = "-displayfd", "1", "-nolisten", "tcp", "-nocursor", "-screen", "0", "{}x{}x24".format(*SIZE)
    with subprocess.Popen(["Xvfb", *options, "-fbdir", tmp_path], stdout=subprocess.PIPE) as server:
        yield f":{int(server.stdout.readline())}"
        server.terminate()


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("Xvfb"), reason="needs Linux and Xvfb")
def test_only_the_parts_of_a_frame_that_changed_are_copied_to_an_x11_screen(display, tmp_path, pytestconfig):
    x11 = {"DISPLAY": display, "SDL_VIDEODRIVER": "x11", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
    with subprocess.Popen(
        [sys.executable, "-c", SHOW_TWO_PARTS],
        env=os.environ | x11 | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        cwd=pytestconfig.rootpath,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    ) as game:
        game.stdout.readline()
        pixels = (tmp_path / "Xvfb_screen0").read_bytes()[-4 * SIZE[0] * SIZE[1] :]
        game.communicate(b"\n")
    red = pg.mask.from_threshold(pg.image.frombytes(pixels, SIZE, "BGRA"), "red", (1, 1, 1))
    assert red.get_bounding_rects() == [(2, 5, 10, 3), (30, 20, 1, 4)]
