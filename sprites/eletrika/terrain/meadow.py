"""A tile's grass, and the farming on its field edges."""

import random
from functools import lru_cache

import pygame as pg
from pygame import Vector2

from sprites.eletrika.hexagon import beside_edge, flat_corner
from sprites.eletrika.terrain import props
from sprites.eletrika.terrain.depths import CENTRE, SIDE
from sprites.eletrika.terrain.plot import Plot, ground_pen
from sprites.eletrika.terrain.waterways import edges_of
from sprites.paint.colour import fade, mix
from sprites.paint.fields import grey, ink, noise, ramp, slope
from sprites.paint.pen import Pen, shifted
from sprites.paint.surfaces import blurred, clear, scaled

GRASS = ((45, "#578f44"), (100, "#7aa74a"), (140, "#9aba54"), (200, "#cad070"))
CROPS = (  # soil, leaf and tip
    ("#a8683c", "#2f7038", "#6fae4c"),  # coffee on red earth
    ("#b89458", "#6c9c3c", "#d8dc84"),  # maize
    ("#7f8f40", "#5ca03c", "#bfe070"),  # sugar cane
)


def grass(plot: Plot) -> pg.Surface:
    """Rolling pasture, which settles to one tone at the seams."""
    hills = noise((SIDE // 2, SIDE // 2), (26, 26), plot.seed, octaves=3)
    hills.blit(_level_rim())
    turf = ramp(hills, *GRASS)
    turf.blit(ink(blurred(slope(hills, -3, -4), 1), "#2a6644", 70, high=26))
    turf.blit(ink(blurred(slope(hills, 3, 4), 1), "#f0f29c", 70, high=26))
    turf = plot.laid_down(turf)
    turf.blit(_blades(plot.zoom, plot.rng.randrange(2)))
    return turf


@lru_cache(maxsize=1)
def _level_rim() -> pg.Surface:
    rim, tone = clear((SIDE, SIDE)), grey(122)
    rim.fill(tone)
    for step in range(1, 31):
        outline = [flat_corner(corner) * (1 - step * 0.012) + CENTRE for corner in range(6)]
        pg.draw.polygon(rim, fade(tone, 255 * (1 - step / 30) ** 1.5), outline)
    return scaled(rim, (SIDE // 2, SIDE // 2))


@lru_cache(maxsize=8)
def _blades(zoom: float, variant: int) -> pg.Surface:
    rng, pen = random.Random(f"blades {variant}"), ground_pen(zoom, "#7aa848")
    for _ in range(420):
        place = rng.uniform(-96, 96), rng.uniform(-108, 108)
        pen.oval(rng.choice((fade("#2c7040", 20), fade("#e8f090", 24))), place, rng.uniform(3, 8), 2.6)
    for _ in range(520):
        root = Vector2(rng.uniform(-96, 96), rng.uniform(-108, 108))
        colour = rng.choice((fade("#2c6430", 85), fade("#e8f494", 100)))
        for lean in (-1.6, 0, 1.6)[: rng.randint(1, 3)]:
            tip = root + Vector2(lean * 1.3, -rng.uniform(3, 5.5))
            pen.line(colour, [root + Vector2(lean / 2, 0), tip], 0.6)
    return pen.done()


def farm(plot: Plot, pen: Pen) -> None:
    """Crops, cattle and flowers keep to the field edges, and leave the middle for the players."""
    rng, fields = plot.rng, edges_of(plot.edges, "field")
    rng.shuffle(fields)
    for order, edge in enumerate(fields):
        if order == 0 and rng.random() < 0.75 and _sow(plot, pen, edge):
            continue
        for attempt in range(3):
            place = beside_edge(edge, rng.uniform(-26, 26), rng.uniform(15, 34))
            if plot.depths.offshore(place) > -10 or not plot.is_free(place, 8):
                continue
            if attempt == 2:
                _paint_flowers(pen, rng, place)
            else:
                choices = (
                    (props.zebu, props.zebu, props.haystack) if order == 2 else (props.shrub, props.rock)
                )
                plot.stand(place, rng.choice(choices)(plot.zoom, rng.randrange(3)), 11)


def _sow(plot: Plot, pen: Pen, edge: int) -> bool:
    """Plant a strip along an edge, if there is room for it."""
    strip = [beside_edge(edge, *point) for point in ((-31, 13), (31, 13), (21, 37), (-21, 37))]
    if any(plot.depths.offshore(point) > -8 or not plot.is_free(point, -4) for point in strip):
        return False
    soil, leaf, tip = plot.rng.choice(CROPS)
    pen.polygon(fade("#3c6c30", 130), strip, rounding=4.2)
    pen.polygon(soil, strip, rounding=3)
    for row in range(4):
        start, end = (strip[near].lerp(strip[far], 0.06 + row * 0.29) for near, far in ((0, 3), (1, 2)))
        pen.line(mix(soil, "#30200c", 0.4), shifted([start, end], (0.8, 1.4)), 3.2)
        plants = 13 - row
        for number in range(plants + 1):
            place = start.lerp(end, number / plants) + Vector2(0, plot.rng.uniform(-0.6, 0.6))
            pen.oval(leaf, place, 2.3, 2.9)
            pen.oval(tip, place - Vector2(0.6, 1.1), 1.3, 1.5)
    plot.claim(beside_edge(edge, 0, 25), 28)
    return True


def _paint_flowers(pen: Pen, rng: random.Random, place: Vector2) -> None:
    """White or blue, since yellow and pink belong to the forests."""
    petals = rng.choice(("#fffcec", "#fffcec", "#cfdcff"))
    for _ in range(11):
        bloom = place + Vector2(rng.uniform(-9, 9), rng.uniform(-7, 7))
        pen.oval(fade("#2c6430", 130), bloom + Vector2(0.5, 1.3), 1.3, 1.5)
        pen.oval(petals, bloom, 1.2, 1.5)
