"""The challenges' valley, which one power line crosses three times."""

import random
from itertools import pairwise

import pygame as pg
from pygame import Vector2

from game.eletrika.grid import SIDES, Cell, neighbours
from sprites.eletrika.hexagon import Edges, centre_of
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.terrain.tiles import tile
from sprites.paint.pen import canvas_size
from sprites.paint.surfaces import MULTIPLY, gradient, put
from sprites.render.picture import slow_picture

SIZE = 1290, 640
SCALE = 0.84
KINDS = (  # of the landmarks, a row at a time
    *("plant", "tower", "tower", "substation"),
    *("pole", "city", "pole", "substation"),
    *("pole", "city", "pole", "city"),
)
_CENTRE = Vector2(0, 46)
_SITES = [(q - r // 2, r) for r, way in ((2, 1), (0, -1), (-2, 1)) for q in range(-3, 4, 2)[::way]]
_RIVER = (-5, 1), (-4, 1), (-3, 1), (-2, 1), (-1, 1), (0, 0), (1, -1), (2, -1), (3, -1), (4, -1), (5, -1)
_WOODS = "green", "yellow", "pink"

FEET = tuple(centre_of(cell) * SCALE + _CENTRE for cell in _SITES)


def _edges(cell: Cell) -> Edges:
    """Few differ, since each takes long to paint. A site has trees only at its back."""
    chance, flows = random.Random(f"valley {cell}"), {*pairwise(_RIVER), *pairwise(_RIVER[::-1])}
    wood, first = _WOODS[(cell[0] // 3 + cell[1] // 2) % len(_WOODS)], chance.choice((0, 3))
    trees = (
        {4, 5}
        if cell in _SITES or cell in _RIVER
        else {(first + n) % SIDES for n in range(chance.choice((0, 3, 4)))}
    )
    return tuple(
        "river" if (cell, beside) in flows else wood if edge in trees else "field"
        for edge, beside in enumerate(neighbours(cell))
    )


@slow_picture
def valley(zoom: float) -> pg.Surface:
    land, painted = pg.Surface(canvas_size(SIZE, zoom)), dict[Edges, pg.Surface]()
    land.fill("#35602c")
    for cell in ((q - r // 2, r) for r in range(-4, 4) for q in range(-5, 5)):
        if (edges := _edges(cell)) not in painted:
            painted[edges] = tile(edges).paint(zoom * SCALE)
        put(land, painted[edges], (centre_of(cell) * SCALE + _CENTRE) * zoom + land.get_rect().center)
    land.blit(gradient(land.size, "#8c86b8", "#c8b4c0", "#f0dcc8", "#fff4e0"), special_flags=MULTIPLY)  # dusk
    return land


@slow_picture
def unbuilt(zoom: float, kind: str) -> pg.Surface:
    """A structure in the dark."""
    shape = structure(kind, grounded=True).paint(zoom)
    shape.fill("#5a6078", special_flags=MULTIPLY)
    return shape
