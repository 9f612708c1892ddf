"""Eletrika's name, and the picture on its box."""

import random
from functools import cache
from itertools import pairwise

import pygame as pg
from pygame import Vector2

from sprites.eletrika.hexagon import Cell, centre_of
from sprites.eletrika.pieces.power import cable, cable_point, pulse, sunburst
from sprites.eletrika.pieces.structures import HOOKS, structure
from sprites.eletrika.pieces.tokens import flash, marker, pawn
from sprites.eletrika.table.valley import paint_araucaria, paint_ridge, paint_stars
from sprites.eletrika.terrain.tiles import building_spot, tile
from sprites.paint.colour import WHITE, fade
from sprites.paint.fields import noise, ramp
from sprites.paint.light import shadowed, spot
from sprites.paint.pen import Pen, bezier, canvas_size
from sprites.paint.surfaces import MASK, MULTIPLY, clear, gradient, put, silhouette
from sprites.render.picture import Picture, picture, slow_picture
from sprites.ui import theme
from sprites.ui.lettering import lettering

COVER = (640, 440)
ISLAND_SCALE = 0.78
ISLAND_CENTRE = Vector2(0, 12)  # like all places here, from the middle of the cover
CHIMNEY = Vector2(-240, 34)
WINGBEATS = 6  # pictures to one beat
PIECE_SCALE = 1.15
SUN = Vector2(40, -58)
NIGHT = "#0a1a26"

# From the farthest to the nearest: the crest's colour, the mist below it, level, swell and trees.
RIDGES = (
    ("#c47488", "#f4a888", -60, 14, 0),
    ("#865c8c", "#c8849c", -40, 13, 0),
    ("#4c4c7c", "#8a6c9c", -14, 12, 22),
    ("#28405c", "#4c5884", 34, 12, 26),
    ("#16303f", "#28485c", 104, 12, 22),
)

ISLAND: dict[Cell, str] = {
    (-1, 0): "field field field green green green",
    (0, 0): "field field river field green green",
    (1, 0): "pink field field field yellow pink",
    (-2, 1): "field field yellow yellow yellow field",
    (-1, 1): "river pink pink field field river",
    (0, 1): "field lake lake river field yellow",
    (1, 1): "pink field field field field pink",
}
LINE = {(-2, 1): "plant", (-1, 0): "tower", (0, 0): "substation", (1, 0): "pole", (1, 1): "city"}
CITY = (1, 1)
WORKERS = {(-2, 1): "red", (0, 0): "white", (1, 1): "green"}


@slow_picture
def logo(zoom: float) -> pg.Surface:
    plate = clear(canvas_size((270, 70), zoom), "#9a6428")
    put(plate, spot((70 * zoom, 70 * zoom), "#ffa820", 110), (30 * zoom, 35 * zoom))
    put(plate, flash().paint(zoom), (28 * zoom, 35 * zoom))
    name = lettering("Eletrika", 54, WHITE, theme.HEAVY).paint(zoom)
    for depth, colour in ((5, "#5a3410"), (4, "#8a5620"), (3, "#9a6428"), (2, "#b87c34"), (1, "#c88c3c")):
        put(plate, silhouette(name, colour), (158 * zoom, (33 + depth) * zoom))
    name.blit(gradient(name.size, WHITE, "#fffbe8", "#ffdf8c", "#ffb838"), special_flags=MULTIPLY)
    put(plate, name, (158 * zoom, 33 * zoom))
    return shadowed(plate, 1.5 * zoom, 150)


@slow_picture
def cover(zoom: float, lit: bool = True) -> pg.Surface:
    """Unlit, the city waits for `city_lights` to be laid over it."""
    art = _evening(zoom)
    land = clear(art.size)
    for cell in sorted(ISLAND, key=lambda cell: cell[::-1]):
        _place(land, zoom, tile(tuple(ISLAND[cell].split())), centre_of(cell))
    land.blit(gradient(land.size, WHITE, WHITE, "#fff0d0", "#f4e0d4", "#b0b0d0"), special_flags=MULTIPLY)
    art.blit(land)
    _raise_line(art, zoom)
    _frame(art, zoom)
    if lit:
        art.blit(city_lights().paint(zoom))
    return art.convert()


@slow_picture
def city_lights(zoom: float) -> pg.Surface:
    art = clear(canvas_size(COVER, zoom), "#ffd070")
    _place(art, zoom, sunburst(), _feet(CITY) + Vector2(0, -60), 0.8)
    _place(art, zoom, structure("city", lit=True, grounded=True), _feet(CITY), PIECE_SCALE)
    _place_worker(art, zoom, CITY)
    return art


@picture
def bird(zoom: float, beat: int) -> pg.Surface:
    pen, tip = Pen((26, 20), zoom, "#2a2048"), (-7, -4, 1, 4, 1, -4)[beat]
    for side in (-1, 1):
        pen.line("#2a2048", bezier((0, 1), (4 * side, tip / 2 - 4), (10 * side, tip), steps=6), 2.6, 1)
    return pen.done()


@picture
def steam(zoom: float) -> pg.Surface:
    puff = clear((44 * zoom, 36 * zoom), "#fff0e8")
    for x, y, size in ((15, 20, 26), (28, 20, 26), (22, 14, 28)):
        put(puff, spot((size * zoom, size * zoom), "#fff0e8", 230), (x * zoom, y * zoom))
    return puff


@slow_picture
def loose_pieces(zoom: float) -> pg.Surface:
    things = (
        (tile(tuple(ISLAND[-1, 1].split())), (-14, -286), 1.05),
        (structure("tower"), (48, -96), 1.25),
        (pawn("red"), (-52, -62), 1.45),
        (marker("green", 3), (44, -14), 1.25),
        (pawn("white", lying=True), (-44, 52), 1.4),
        (tile(tuple(ISLAND[1, 0].split())), (-6, 226), 1.05),
        (structure("city", lit=True, grounded=True), (-20, 246), 1.15),
        (pawn("green"), (62, 390), 1.45),
    )
    art = clear(canvas_size((340, 860), zoom))
    for thing, at, scale in things:
        put(art, thing.paint(zoom * scale), Vector2(at) * zoom + art.get_rect().center)
    return art


def point_on_line(share: float) -> Vector2:
    """Where on the cover the current is, at a share of its way from the plant to the city."""
    route = _route()
    step, rest = divmod(min(share, 0.9999) * (len(route) - 1), 1)
    return ISLAND_CENTRE + route[int(step)].lerp(route[int(step) + 1], rest) * ISLAND_SCALE


@cache
def _route() -> list[Vector2]:
    return [middle + cable_point(dx, dy, step / 4) for middle, dx, dy in _cables() for step in range(5)]


def _cables() -> list[tuple[Vector2, int, int]]:
    """The middle of each, and how far it reaches across and down."""
    cables = []
    for giver, taker in pairwise(LINE):
        start = _feet(giver) + HOOKS[LINE[giver]][1] * PIECE_SCALE
        end = _feet(taker) + HOOKS[LINE[taker]][0] * PIECE_SCALE
        cables.append((start.lerp(end, 0.5), round(end.x - start.x), round(end.y - start.y)))
    return cables


def _feet(cell: Cell) -> Vector2:
    return centre_of(cell) + building_spot(tuple(ISLAND[cell].split()))


def _place(art: pg.Surface, zoom: float, thing: Picture, at: Vector2, scale: float = 1) -> None:
    """Put a picture on the island, at a point of its map."""
    centre = (ISLAND_CENTRE + at * ISLAND_SCALE) * zoom + art.get_rect().center
    put(art, thing.paint(zoom * ISLAND_SCALE * scale), centre)


def _evening(zoom: float) -> pg.Surface:
    width, height = COVER
    size = canvas_size(COVER, zoom)
    sky = gradient(
        size, "#141e48", "#3c3a74", "#b05c78", "#ffb070", "#ffd890", "#ffd890", "#ffd890", "#ffd890"
    )
    put(sky, spot((620 * zoom, 300 * zoom), "#ffd890", 200), (330 * zoom, 165 * zoom))
    wisps = noise(size, (150 * zoom, 13 * zoom), "clouds", octaves=3)
    clouds = ramp(wisps, (135, fade("#ffb898", 0)), (165, fade("#ffb898", 110)), (210, fade("#ffe0b8", 190)))
    clouds.blit(
        gradient(size, *(fade(WHITE, alpha) for alpha in (0, 90, 255, 120, 0, 0, 0, 0))), special_flags=MASK
    )
    sky.blit(clouds)
    rng, pen = random.Random("cover"), Pen(COVER, zoom, "#fff6e0")
    paint_stars(pen, rng, pg.FRect(-width / 2, -height / 2, width, 110), 110)
    pen.oval("#fff8dc", SUN, 30)
    put(sky, spot((200 * zoom, 200 * zoom), "#fff0b8", 230), SUN * zoom + sky.get_rect().center)
    sky.blit(pen.done())
    for colour, mist, level, swell, trees in RIDGES:
        pen = Pen(COVER, zoom, WHITE)
        paint_ridge(pen, rng, WHITE, width, level, swell, trees)
        ridge = gradient(size, colour, colour)
        ridge.blit(gradient((size[0], 110 * zoom), colour, mist, mist), (0, (height / 2 + level) * zoom))
        ridge.blit(pen.done(), special_flags=MASK)
        sky.blit(ridge)
    return sky


def _frame(art: pg.Surface, zoom: float) -> None:
    """The nearest hill, in deep shade, with fireflies over it."""
    width, height = COVER
    rng, pen = random.Random("fireflies"), Pen(COVER, zoom, NIGHT)
    paint_ridge(pen, rng, NIGHT, width, height / 2 - 10, swell=5)
    for x, tallness in ((-296, 74), (-246, 44), (252, 40), (298, 66)):
        paint_araucaria(pen, NIGHT, (x, height / 2), tallness)
    art.blit(pen.done())
    for _ in range(12):
        place = Vector2(rng.uniform(0, width), rng.uniform(height * 0.8, height)) * zoom
        put(art, pulse().paint(zoom * rng.uniform(0.08, 0.2)), place)


def _raise_line(art: pg.Surface, zoom: float) -> None:
    for cell in sorted(LINE, key=lambda cell: cell[1]):
        _place(art, zoom, structure(LINE[cell], lit=cell != CITY, grounded=True), _feet(cell), PIECE_SCALE)
    for cell in WORKERS:
        _place_worker(art, zoom, cell)
    for middle, dx, dy in _cables():
        _place(art, zoom, cable(dx, dy, True), middle)


def _place_worker(art: pg.Surface, zoom: float, cell: Cell) -> None:
    _place(art, zoom, pawn(WORKERS[cell]), _feet(cell) + Vector2(-50 if cell == CITY else 56, 26), 1.1)
