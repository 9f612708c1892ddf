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
from sprites.eletrika.valley import paint_ridge, paint_stars
from sprites.lettering import lettering
from sprites.paint.colour import WHITE, fade
from sprites.paint.fields import noise, ramp
from sprites.paint.light import shadowed, spot
from sprites.paint.pen import Pen, canvas_size
from sprites.paint.surfaces import MASK, MULTIPLY, clear, gradient, put, silhouette
from sprites.picture import Picture, slow_picture

COVER = (640, 440)
ISLAND_SCALE = 0.66
ISLAND_CENTRE = Vector2(320, 268)
PIECE_SCALE = 1.3

ISLAND: dict[Cell, str] = {
    (-1, -1): "field field field green green green",
    (0, -1): "field field field field green green",
    (1, -1): "field river field field field field",
    (2, -1): "field field field field pink pink",
    (-2, 0): "field field yellow yellow yellow field",
    (-1, 0): "field field field field field field",
    (0, 0): "river field river field field field",
    (1, 0): "field field field river river field",
    (2, 0): "pink pink field field field pink",
    (-2, 1): "river field yellow river field field",
    (-1, 1): "field pink pink river field river",
    (0, 1): "lake lake field field field field",
    (1, 1): "field yellow lake lake field field",
}
SOURCE = (1, -1)
LINE = {(-2, 0): "plant", (-1, -1): "tower", (0, -1): "substation", (2, -1): "pole", (2, 0): "city"}
WORKERS = {(-2, 0): "red", (0, -1): "white", (2, 0): "green"}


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
        _place(land, zoom, tile(tuple(ISLAND[cell].split()), cell == SOURCE), centre_of(cell))
    land.blit(gradient(land.size, WHITE, "#ffe4c4", "#ffe4c8", "#dcc8cc", "#9c9cc0"), special_flags=MULTIPLY)
    art.blit(land)
    _raise_line(art, zoom)
    return art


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
    rng, pen = random.Random("cover"), Pen(COVER, zoom, "#a86880")
    paint_stars(pen, rng, pg.FRect(-width / 2, -height / 2, width, 110), 110)
    ridges = (
        ("#c47c84", -66, 15, 0),
        ("#8a6488", -44, 13, 0),
        ("#505478", -18, 12, 22),
        ("#28405c", 30, 12, 26),
    )
    for colour, level, swell, trees in (*ridges, ("#16303f", 100, 12, 22)):
        paint_ridge(pen, rng, colour, width, level, swell, trees)
    sky.blit(pen.done())
    return sky


def _raise_line(art: pg.Surface, zoom: float) -> None:
    feet = {cell: centre_of(cell) + building_spot(tuple(ISLAND[cell].split())) for cell in LINE}
    *_, city = LINE
    _place(art, zoom, sunburst(), feet[city] + Vector2(0, -60), 1.3)
    for cell in sorted(LINE, key=lambda cell: cell[1]):
        _place(art, zoom, structure(LINE[cell], lit=True, grounded=True), feet[cell], PIECE_SCALE)
    for cell, colour in WORKERS.items():
        _place(art, zoom, pawn(colour), feet[cell] + Vector2(-50 if cell == city else 56, 26), 1.1)
    for giver, taker in pairwise(LINE):
        start = feet[giver] + HOOKS[LINE[giver]][1] * PIECE_SCALE
        end = feet[taker] + HOOKS[LINE[taker]][0] * PIECE_SCALE
        dx, dy = map(round, end - start)
        _place(art, zoom, cable(dx, dy, True), start.lerp(end, 0.5))
        _place(art, zoom, pulse(), start.lerp(end, 0.5) + cable_point(dx, dy, 0.55), 1.2)
