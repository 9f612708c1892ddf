"""Measuring and painting one line of text: in our font, and in the system's where ours lacks a letter."""

import unicodedata
from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

import pygame as pg
from pygame import freetype

from sprites.paint import system_fonts
from sprites.paint.surfaces import clear, scaled

SEMIBOLD, BOLD, EXTRABOLD, HEAVY = "SemiBold", "Bold", "ExtraBold", "Black"
FONTS = Path(__file__).parents[1] / "fonts"
MEASURING_SIZE = 96
RIGHT_TO_LEFT = {"R": "Hebr", "AL": "Arab"}  # the script that shapes each class of letter


class _Run(NamedTuple):
    """Letters that are set together."""

    letters: str
    system_font: str | None = None
    script: str | None = None  # if it is written from right to left


def printable(words: str) -> str:
    """Control characters become spaces, and marks that have no shape of their own go."""
    composed = unicodedata.normalize("NFC", words)
    return "".join(each if each.isprintable() else " " for each in composed if not _is_shapeless(each))


def can_show(words: str) -> bool:
    """Whether some font has each of these letters."""
    return all(_system_fonts(printable(words)).values())


def width_of(words: str, size: float, weight: str = EXTRABOLD) -> float:
    return _measured(words, weight) * size / MEASURING_SIZE


@lru_cache(maxsize=8192)
def _measured(words: str, weight: str) -> float:
    """Once for every size, since text that is fitted to a box is tried at several."""
    return sum(_width(run, MEASURING_SIZE, weight) for run in _runs(words))


def painted_line(zoom: float, words: str, size: float, colour: str, weight: str) -> pg.Surface:
    """The line is drawn large and scaled down, which keeps small sizes evenly spaced."""
    pixels = size * zoom
    large = max(48, round(pixels * 2 / 24) * 24)
    runs = [run for run in _runs(words) if _width(run, large, weight)] or [_Run(" ")]
    if len(runs) == 1 and runs[0].system_font is None:
        drawn = _our_font(large, weight).render(runs[0].letters, True, colour)
    else:
        drawn = _side_by_side(runs, large, colour, weight)
    return scaled(drawn, (width_of(words, size, weight) * zoom, drawn.height * pixels / large))


def _is_shapeless(letter: str) -> bool:
    return unicodedata.category(letter) == "Cf" or "VARIATION SELECTOR" in unicodedata.name(letter, "")


def _runs(words: str) -> list[_Run]:
    if all(map(_is_plain, set(words))):
        return [_Run(words)]
    words, runs = printable(words), list[_Run]()
    paths = _system_fonts(words)
    for letter in words:
        run = _Run(letter, paths.get(letter), RIGHT_TO_LEFT.get(unicodedata.bidirectional(letter)))
        if len(runs) > 1 and run.script and runs[-1].letters.isspace() and runs[-2][1:] == run[1:]:
            run = run._replace(letters=runs.pop().letters + letter)  # or the words would be in reverse order
        if runs and (runs[-1][1:] == run[1:] or unicodedata.combining(letter)):
            run = runs[-1]._replace(letters=runs.pop().letters + run.letters)
        runs.append(run)
    return runs


@lru_cache(maxsize=4096)
def _is_plain(letter: str) -> bool:
    return printable(letter) == letter and not unicodedata.combining(letter) and _is_in_our_font(letter)


def _system_fonts(words: str) -> dict[str, str | None]:
    return system_fonts.fonts_for({letter for letter in words if not _is_in_our_font(letter)})


@lru_cache(maxsize=4096)
def _is_in_our_font(letter: str) -> bool:
    return letter.isascii() or bool(system_fonts.letters_in(_our_face(), letter))


@cache
def _our_face() -> freetype.Font:
    return system_fonts.face_in(BytesIO(_font_file(BOLD)))


def _width(run: _Run, pixels: int, weight: str) -> float:
    font, scale = _font_for(run, pixels, weight)
    return font.size(run.letters)[0] * scale


def _side_by_side(runs: list[_Run], pixels: int, colour: str, weight: str) -> pg.Surface:
    """The runs on our font's baseline, in a line of its height."""
    ours, left = _our_font(pixels, weight), 0.0
    line = clear((sum(_width(run, pixels, weight) for run in runs), ours.get_height()), colour)
    for run in runs:
        font, scale = _font_for(run, pixels, weight)
        drawn = font.render(run.letters, True, colour)
        lowest = line.height - drawn.get_bounding_rect().bottom * scale  # or deep tails would be cut off
        top = min(ours.get_ascent() - font.get_ascent() * scale, lowest)
        line.blit(scaled(drawn, pg.Vector2(drawn.size) * scale), (left, top))
        left += drawn.width * scale
    return line


def _font_for(run: _Run, pixels: int, weight: str) -> tuple[pg.Font, float]:
    """A font, and the scale that brings it to that size."""
    if run.system_font is None:
        return _our_font(pixels, weight), 1
    font, size = _system_font(run.system_font, run.script)
    return font, pixels / size


@cache
def _font_file(weight: str) -> bytes:
    # Read by Python, because SDL cannot open every path that Python can.
    return (FONTS / f"Nunito-{weight}.ttf").read_bytes()


@lru_cache(maxsize=64)
def _our_font(pixels: int, weight: str) -> pg.Font:
    pg.font.init()
    try:
        font = pg.Font(BytesIO(_font_file(weight)), pixels)
        font.size("M")  # only now does pygame notice
    except pg.error as error:
        raise OSError(f"{FONTS / f'Nunito-{weight}.ttf'} is damaged") from error
    return font


@lru_cache(maxsize=16)
def _system_font(path: str, script: str | None) -> tuple[pg.Font, int]:
    """A font and its size. One of coloured emoji has a fixed size, whatever is asked for."""
    pg.font.init()
    font, larger = pg.Font(path, MEASURING_SIZE), pg.Font(path, 2 * MEASURING_SIZE)
    if script:
        font.set_script(script)
        font.set_direction(pg.DIRECTION_RTL)
    return font, font.get_height() if font.get_height() == larger.get_height() else MEASURING_SIZE
