"""Lines of a chart."""

import pygame as pg

from sprites.paint.pen import Pen
from sprites.render.picture import slow_picture

Points = tuple[tuple[int, int], ...]


@slow_picture
def chart_lines(zoom: float, width: int, height: int, lines: tuple[tuple[str, Points], ...]) -> pg.Surface:
    """Lines, each a colour and points from the top left corner, in a dark casing that shows on paper."""
    pen = Pen((width + 20, height + 20), zoom, "#4a3a2c")
    for colour, points in lines:
        path = [(x - width / 2, y - height / 2) for x, y in points]
        pen.line("#4a3a2c", path, 7)
        pen.line(colour, path, 4.4)
    return pen.done()
