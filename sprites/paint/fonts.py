"""Measuring and painting one line of text."""

from functools import cache, lru_cache
from io import BytesIO
from pathlib import Path

import pygame as pg

from sprites.paint.surfaces import scaled

SEMIBOLD, BOLD, EXTRABOLD, HEAVY = "SemiBold", "Bold", "ExtraBold", "Black"
FONTS = Path(__file__).parents[1] / "fonts"
MEASURING_SIZE = 96


@cache
def _font_file(weight: str) -> bytes:
    # Read by Python, because SDL cannot open every path that Python can.
    return (FONTS / f"Nunito-{weight}.ttf").read_bytes()


@lru_cache(maxsize=64)
def _font(pixels: int, weight: str) -> pg.Font:
    pg.font.init()
    return pg.Font(BytesIO(_font_file(weight)), pixels)


@cache
def _ruler(weight: str) -> pg.Font:
    return _font(MEASURING_SIZE, weight)


def printable(words: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in words)


@lru_cache(maxsize=8192)
def width_of(words: str, size: float, weight: str = EXTRABOLD) -> float:
    return _ruler(weight).size(printable(words))[0] * size / MEASURING_SIZE


def painted_line(zoom: float, words: str, size: float, colour: str, weight: str) -> pg.Surface:
    """The line is drawn large and scaled down, which keeps small sizes evenly spaced."""
    pixels = size * zoom
    large = max(48, round(pixels * 2 / 24) * 24)
    drawn = _font(large, weight).render(printable(words) or " ", True, colour)
    width, height = width_of(words, size, weight) * zoom, drawn.height * pixels / large
    return scaled(drawn, (width, height))
