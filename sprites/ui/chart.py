"""The lines and areas of charts."""

import pygame as pg

from sprites.paint.colour import fade
from sprites.paint.pen import Pen, arc
from sprites.paint.surfaces import MULTIPLY, gradient, whole
from sprites.render.picture import picture, slow_picture

CASING = "#4a3a2c"

Points = tuple[tuple[int, int], ...]


@slow_picture
def chart_lines(zoom: float, width: int, height: int, lines: tuple[tuple[str, Points], ...]) -> pg.Surface:
    """Lines, each a colour and points from the top left corner, in a dark casing that shows on paper."""
    pen = Pen((width + 20, height + 20), zoom, CASING)
    for colour, points in lines:
        path = [(x - width / 2, y - height / 2) for x, y in points]
        pen.line(CASING, path, 7)
        pen.line(colour, path, 4.4)
    return pen.done()


@picture
def chance_areas(
    zoom: float, width: int, height: int, colours: tuple[str, ...], chances: tuple[tuple[float, ...], ...]
) -> pg.Surface:
    """Each seat's share of the height, from the bottom up. It is quick, as it changes often."""
    areas = pg.Surface(whole((width * zoom, height * zoom)), pg.SRCALPHA)
    areas.fill(colours[-1])
    step = areas.width / max(1, len(chances) - 1)
    for seat in reversed(range(len(colours) - 1)):
        tops = [areas.height * (1 - sum(each[: seat + 1])) for each in chances]
        edge = [(at * step, top) for at, top in enumerate(tops * 2 if len(tops) == 1 else tops)]
        pg.draw.polygon(areas, colours[seat], [*edge, areas.size, (0, areas.height)])
        for lower in (-0.7, 0, 0.7):
            pg.draw.aalines(areas, CASING, False, [(x, y + lower) for x, y in edge])
    areas.blit(gradient(areas.size, "#ffffff", "#e6dfd4"), (0, 0), special_flags=MULTIPLY)
    pg.draw.rect(areas, CASING, areas.get_rect(), max(1, round(2 * zoom)))
    return areas


@picture
def dial(zoom: float, percent: int, colour: str) -> pg.Surface:
    """A ring that is so far filled."""
    pen = Pen((124, 124), zoom, colour)
    pen.line("#d6c197", arc((0, 0), 52, steps=60), 14)
    if percent:
        pen.line(colour, arc((0, 0), 52, start=-90, end=3.6 * percent - 90, steps=60), 14)
    return pen.done()


@slow_picture
def trend(
    zoom: float, width: int, height: int, points: tuple[tuple[int, int, int], ...], colour: str
) -> pg.Surface:
    """A line in a band of doubt. Each point is the band's top, the line and the band's foot, from above."""
    pen, points = Pen((width + 24, height + 24), zoom, colour), points * 2 if len(points) == 1 else points
    top, line, foot = (
        [(width * (at / (len(points) - 1) - 0.5), y - height / 2) for at, y in enumerate(heights)]
        for heights in zip(*points, strict=True)
    )
    pen.polygon(fade(colour, 46), [*top, *foot[::-1]])
    pen.line(colour, line, 5)
    pen.oval(colour, line[-1], 9)
    pen.oval("#ffcc4d", line[-1], 5.5)
    return pen.done()
