import pygame as pg
import pytest
from PIL import Image

from gallery import __main__ as command
from gallery.sheets import Conditions, sitting
from gallery.shots import SHOTS
from gallery.sitter import Sitter
from game import catalog
from scenes.menu.title import TitleScene
from sprites.render.baker import SpriteBaker
from sprites.render.cache import SpriteCache

# Shots that think, or that repeat the steps of another, are left to `make sheets`.
LEFT_OUT = ("book-", "learn-", "coach-", "solo-", "menu-library", "menu-title-with")
SAMPLES = (
    "book-gizmos-goal",
    "learn-gizmos-lesson-doing",
    "coach-gizmos-tip",
    "coach-gizmos-pause",
    "solo-gizmos-player",
    "solo-eletrika-challenges",
)


class Blind(SpriteCache):
    """Lets a frame be described without painting it."""

    def sprite(self, picture, zoom):
        return None


@pytest.mark.parametrize("name", [*SAMPLES, *(name for name in SHOTS if not name.startswith(LEFT_OUT))])
def test_a_shot_reaches_a_screen_and_is_refused_nothing_on_the_way(name):
    with sitting(Blind(SpriteBaker(), synchronous=True), Conditions((1024, 640)), Sitter) as sitter:
        SHOTS[name](sitter)
        sitter.app.draw()
        assert isinstance(sitter.scene, TitleScene) == ("-title" in name)
        is_at_a_table = name.startswith(tuple(catalog.GAMES))
        assert bool(is_at_a_table and sitter.app.notice) == name.endswith("refusal")


def test_a_failing_shot_is_named_and_the_rest_are_drawn(monkeypatch, tmp_path, capsys):
    def red(sitter):
        surface = pg.Surface(sitter.app.canvas.pixels)
        surface.fill("red")
        sitter.look = lambda: surface

    monkeypatch.setattr(command, "SHOTS", {"menu-lost": lambda sitter: sitter.click("lost"), "menu-red": red})
    options = ["--size", "320x200", "--lang", "en", "--vision", "protanopia", "--out", str(tmp_path / "out")]
    assert command.main(["sheets", *options]) == "These shots failed: menu-lost"
    assert "KeyError: 'lost'" in capsys.readouterr().err
    folder = tmp_path / "out" / "320x200-en-protanopia"
    assert {path.name for path in folder.iterdir()} == {"menu-red.png", "sheet-menu-1.png"}
    with Image.open(folder / "menu-red.png") as picture:
        # Machado's published matrix takes linear red to (0.152, 0.115, 0).
        assert picture.getpixel((0, 0)) == pytest.approx((109, 95, 0), abs=2)


@pytest.mark.parametrize("options", [["--only", "chess"], ["--size", "big"], ["--text", "3"]])
def test_a_wrong_option_is_named(options, capsys):
    with pytest.raises(SystemExit):
        command.main(["sheets", *options])
    assert f"argument {options[0]}" in capsys.readouterr().err
