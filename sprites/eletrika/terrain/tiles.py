"""Terrain tiles. A tile's picture follows from its edges alone, yet neighbours join into one landscape."""

import random

import pygame as pg
from pygame import Vector2

from sprites.eletrika.hexagon import TILT, Edges, corners, flat_corner
from sprites.eletrika.terrain import forests, meadow, props, slab, water
from sprites.eletrika.terrain.plot import Plot, ground_pen
from sprites.eletrika.terrain.waterways import building_spot
from sprites.eletrika.upright import stacked
from sprites.paint.light import shadowed
from sprites.paint.pen import Pen, bolt, shifted
from sprites.paint.surfaces import MASK, put
from sprites.render.picture import slow_picture
from sprites.ui import theme

__all__ = ["STACK_STEP", "building_spot", "tile", "tile_stack", "top_face"]

STACK_STEP = 8  # how much each face-down tile adds to a stack


@slow_picture
def tile(zoom: float, edges: Edges, source: bool = False) -> pg.Surface:
    """Draw tiles row by row from the top, and from left to right."""
    plot = Plot(zoom, edges, source)
    top = top_face(plot)
    sides = (slab.side(zoom, edge, edges[edge]) for edge in (1, 2))
    body = stacked(slab.table_shadow(zoom), *sides, top)
    for feet, thing in sorted(plot.standing, key=lambda placed: placed[0].y):
        put(body, thing.sprite, feet * zoom + body.get_rect().center)
    return body


def top_face(plot: Plot) -> pg.Surface:
    ground, details = meadow.grass(plot), ground_pen(plot.zoom, "#a8d0a0")
    forests.plant_forests(plot, ground)
    if plot.source:
        plot.stand(Vector2(0, -4), props.spring(plot.zoom), 0)
    if plot.depths.wet:
        water.flood(plot, ground)
        water.enliven(plot, details)
    meadow.farm(plot, details)
    ground.blit(details.done())
    for feet, thing in plot.standing:
        put(ground, thing.shadow, feet * plot.zoom + ground.get_rect().center)
    ground.blit(slab.bevel(plot.zoom))
    ground.blit(slab.outline(plot.zoom), special_flags=MASK)
    return ground


@slow_picture
def tile_stack(zoom: float, count: int) -> pg.Surface:
    """Face-down tiles, with the origin at the centre of the lowest."""
    rng, pen = random.Random("stack"), Pen((196, 184 + 2 * count * STACK_STEP), zoom, "#20140c")
    centre = Vector2()
    for height in range(count):
        centre = Vector2(rng.uniform(-2.5, 2.5) if height else 0, -height * STACK_STEP)
        face = shifted(corners(0.98), centre)
        pen.polygon("#4a2e1c", shifted(face, (0, STACK_STEP)), rounding=1)
        for corner, colour in ((1, "#96704a"), (3, "#d4ae78")):
            brink = [face[corner], face[2]]
            pen.polygon(colour, [*brink, *shifted(reversed(brink), (0, STACK_STEP - 1))])
        pen.polygon("#58a8a4", face, rounding=0.6)
    pen.origin += centre * pen.scale
    pen.squash = TILT
    _print_back(pen)
    return shadowed(pen.done(), 4 * zoom, 150)


def _print_back(pen: Pen) -> None:
    def hexagon(scale: float) -> list[Vector2]:
        return [flat_corner(corner) * scale for corner in range(6)]

    pen.polygon("#1f6066", hexagon(0.96))
    pen.polygon("#2f8082", hexagon(0.82))
    for edge in range(6):
        start, end = flat_corner(edge) * 0.82, flat_corner(edge + 1) * 0.82
        for ray in (0.125, 0.625):
            pen.polygon("#277074", [(0, 0), start.lerp(end, ray), start.lerp(end, ray + 0.25)])
    pen.loop("#e9c46e", hexagon(0.84), 2.6)
    for stud in hexagon(0.84):
        pen.oval("#f8e0a0", stud, 4.4)
    pen.oval("#e9c46e", (0, 0), 45)
    pen.oval(theme.TEAL, (0, 0), 42)
    pen.polygon(theme.DEEP_TEAL, bolt((2, 4), 66), rounding=1)
    pen.polygon(theme.GOLD, bolt((0, 0), 66), rounding=1)
