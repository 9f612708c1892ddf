import sys

import pygame as pg
import pytest

from sprites.paint import fonts, system_fonts
from sprites.render.baker import SpriteBaker
from sprites.render.cache import SpriteCache
from sprites.render.canvas import Canvas
from sprites.ui.lettering import lettering
from sprites.ui.text import Stress, Style, write

GREEK, OTHER_GREEK = "λξ", "ψζ"


@pytest.fixture
def install(monkeypatch):
    """Makes these files all the fonts that the system has."""

    def install(*paths):
        monkeypatch.setattr(system_fonts, "_paths", lambda: [*map(str, paths)])
        monkeypatch.setattr(system_fonts, "_found", {})
        fonts._measured.cache_clear()

    yield install
    fonts._measured.cache_clear()


def pygames_font():
    return f"{pg.__path__[0]}/{pg.font.get_default_font()}"


def painted(words):
    return pg.image.tobytes(lettering(words, 40, "black").paint(1), "RGBA")


def test_letters_that_our_font_lacks_come_from_the_system_and_a_broken_font_is_passed_over(install, tmp_path):
    install()
    assert painted(f"Ana {GREEK}") == painted(f"Ana {OTHER_GREEK}")  # boxes
    assert not fonts.can_show(GREEK) and fonts.can_show("João Дима")
    (tmp_path / "broken.ttf").write_text("not a font")
    install(tmp_path / "broken.ttf", tmp_path / "gone.ttf", pygames_font())
    assert painted(f"Ana {GREEK}") != painted(f"Ana {OTHER_GREEK}")
    assert fonts.can_show(GREEK) and not fonts.can_show("太郎")


def test_words_from_right_to_left_are_shaped_as_one_run(monkeypatch):
    monkeypatch.setattr(system_fonts, "fonts_for", lambda letters: dict.fromkeys(letters, "any.ttf"))
    runs = [(run.letters, run.script) for run in fonts._runs("Vez de محمد علي.")]
    assert runs == [("Vez de ", None), ("محمد علي", "Arab"), (".", None)]


def test_an_accent_is_the_same_typed_with_its_letter_or_after_it():
    assert painted("Joa\u0303o\u200b\ufe0f") == painted("João")


@pytest.mark.parametrize("system", [(), (pygames_font(),)])
def test_no_invisible_or_control_character_crashes_a_drawing(install, tmp_path, system):
    install(*system)
    canvas = Canvas(SpriteCache(SpriteBaker(tmp_path), synchronous=True), (1024, 640))
    odd = [*range(33), *range(0x7F, 0xA1), 0xAD, *range(0x300, 0x370), 0x115F, 0x180B, *range(0x2000, 0x2070)]
    for letter in map(chr, [*odd, 0x3164, 0xD800, 0xFE0F, 0xFEFF, 0xFFFF, 0xE0100, sys.maxunicode]):
        for text in (letter, (Stress(letter * 3, "red"), letter + "λ")):
            assert write(canvas, text, pg.FRect(0, 0, 200, 80), Style()).width <= 200
