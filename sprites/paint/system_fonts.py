"""Finding a font on this computer for the letters that ours lacks."""

import warnings
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from io import BytesIO

import pygame as pg
from pygame import freetype

# Families with these in their names are tried first, in this order, and the unwanted ones last.
PREFERRED = ("emoji", "notosanscjk", "notosans", "segoeui", "yahei", "gothic", "hiragino", "sans")
UNWANTED = ("lastresort", "mono", "math")  # the first has a placeholder for every letter

_found: dict[str, str | None] = {}


def face_in(file: str | BytesIO) -> freetype.Font:
    freetype.init()
    return freetype.Font(file, ucs4=True)


def letters_in(face: freetype.Font, letters: Iterable[str]) -> set[str]:
    """Those of the letters that it has."""
    size = 16 if face.scalable else face.get_sizes()[0][3]  # coloured emoji come in fixed sizes
    return {letter for letter in letters if any(face.get_metrics(letter, size=size))}


def fonts_for(letters: set[str]) -> dict[str, str | None]:
    """The path of a font for each letter, or None if no font has it."""
    wanted = letters - _found.keys()
    for path in _paths() if wanted else ():
        with suppress(OSError, pg.error, IndexError):  # a font that cannot be read has no letters
            has = letters_in(face_in(path), wanted)
            _found.update(dict.fromkeys(has, path))
            if not (wanted := wanted - has):
                break
    _found.update(dict.fromkeys(wanted))
    return {letter: _found[letter] for letter in letters}


@cache
def _paths() -> list[str]:
    with warnings.catch_warnings(action="ignore"):  # about a system that cannot list its fonts
        names = sorted(pg.font.get_fonts(), key=_rank)
        return [path for name in names if (path := pg.font.match_font(name, bold=True))]


def _rank(name: str) -> tuple[bool, int, str]:
    place = next((place for place, part in enumerate(PREFERRED) if part in name), len(PREFERRED))
    return any(part in name for part in UNWANTED), place, name
