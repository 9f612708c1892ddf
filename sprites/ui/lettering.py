"""One line of text, as a picture."""

import pygame as pg

from sprites.paint.fonts import painted_line
from sprites.render.picture import picture
from sprites.ui import theme


@picture
def lettering(zoom: float, words: str, size: float, colour: str, weight: str = theme.EXTRABOLD) -> pg.Surface:
    return painted_line(zoom, words, size, colour, weight)
