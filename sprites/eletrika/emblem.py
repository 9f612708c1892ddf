"""Eletrika's name, and the picture on its box."""

import random
from itertools import pairwise

import pygame as pg
from pygame import Vector2

from sprites import theme
from sprites.eletrika.hexagon import Cell, centre_of
from sprites.eletrika.pieces import flash, pawn
from sprites.eletrika.power import cable, cable_point, pulse, sunburst
from sprites.eletrika.structures import HOOKS, structure
from sprites.eletrika.tiles import building_spot, tile
from sprites.eletrika.valley import paint_araucaria, paint_ridge, paint_stars
from sprites.lettering import lettering
from sprites.paint.colour import WHITE, fade
from sprites.paint.fields import noise, ramp
from sprites.paint.light import shadowed, spot
from sprites.paint.pen import Pen, canvas_size
from sprites.paint.surfaces import MASK, MULTIPLY, clear, gradient, put, silhouette
from sprites.picture import Picture, slow_picture

COVER = (640, 440)
ISLAND_SCALE = 0.78
ISLAND_CENTRE = Vector2(320, 232)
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
def cover(zoom: float) -> pg.Surface:
    art = _evening(zoom)
    land = clear(art.size)
    for cell in sorted(ISLAND, key=lambda cell: cell[::-1]):
        _place(land, zoom, tile(tuple(ISLAND[cell].split())), centre_of(cell))
    land.blit(gradient(land.size, WHITE, WHITE, "#fff0d0", "#f4e0d4", "#b0b0d0"), special_flags=MULTIPLY)
    art.blit(land)
    _raise_line(art, zoom)
    _frame(art, zoom)
    return art.convert()


def _place(art: pg.Surface, zoom: float, picture: Picture, at: Vector2, scale: float = 1) -> None:
    """Put a picture on the island, at a point of its map."""
    put(art, picture.paint(zoom * ISLAND_SCALE * scale), (ISLAND_CENTRE + at * ISLAND_SCALE) * zoom)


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
    for _ in range(26):
        place = Vector2(rng.uniform(0, width), rng.uniform(height * 0.8, height)) * zoom
        put(art, pulse().paint(zoom * rng.uniform(0.08, 0.2)), place)


def _raise_line(art: pg.Surface, zoom: float) -> None:
    feet = {cell: centre_of(cell) + building_spot(tuple(ISLAND[cell].split())) for cell in LINE}
    *_, city = LINE
    _place(art, zoom, sunburst(), feet[city] + Vector2(0, -60), 0.95)
    for cell in sorted(LINE, key=lambda cell: cell[1]):
        _place(art, zoom, structure(LINE[cell], lit=True, grounded=True), feet[cell], PIECE_SCALE)
    for cell, colour in WORKERS.items():
        _place(art, zoom, pawn(colour), feet[cell] + Vector2(-50 if cell == city else 56, 26), 1.1)
    for giver, taker in pairwise(LINE):
        start = feet[giver] + HOOKS[LINE[giver]][1] * PIECE_SCALE
        end = feet[taker] + HOOKS[LINE[taker]][0] * PIECE_SCALE
        dx, dy = map(round, end - start)
        _place(art, zoom, cable(dx, dy, True), start.lerp(end, 0.5))
        _place(art, zoom, pulse(), start.lerp(end, 0.5) + cable_point(dx, dy, 0.55))
