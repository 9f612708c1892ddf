"""The five wooden structures, standing on the map or shown as icons."""

import random

import pygame as pg
from pygame import Vector2

from sprites.eletrika.pieces.blueprints import BLUEPRINTS
from sprites.eletrika.pieces.woodwork import Woodwork, carved
from sprites.eletrika.upright import SHADE, cast_shadow, stacked
from sprites.paint.colour import fade
from sprites.paint.fields import ink
from sprites.paint.light import soft, spot
from sprites.paint.pen import Pen, arc, canvas_size, shifted
from sprites.paint.surfaces import SUBTRACT, blurred, clear, combined, put, trimmed
from sprites.render.picture import slow_picture

ICON = 100

# Where cables are tied on, left and right, from the feet.
HOOKS = {
    "plant": (Vector2(-35, -52), Vector2(35, -66)),
    "tower": (Vector2(-29, -53), Vector2(29, -53)),
    "substation": (Vector2(-20, -61), Vector2(20, -61)),
    "pole": (Vector2(-23, -82), Vector2(23, -82)),
    "city": (Vector2(-31, -49), Vector2(27, -52)),
}


def bare_structure(zoom: float, kind: str, lit: bool = False) -> pg.Surface:
    """The wood alone, with its feet at the centre."""
    plan = BLUEPRINTS[kind]

    def decorate(pen: Pen) -> None:
        plan.decorate(pen, lit)

    return carved(zoom, Woodwork(plan.size, plan.colour, plan.saw, decorate, plan.depth))


@slow_picture
def structure(zoom: float, kind: str, lit: bool = False, grounded: bool = False) -> pg.Surface:
    width = BLUEPRINTS[kind].size[0]
    piece = bare_structure(zoom, kind, lit)
    layers = [_footing(zoom, width / 2 + 8)] if grounded else []
    layers.append(cast_shadow(piece, 1.6 * zoom, 115, reach=0.45))
    layers.append(spot((width * 1.4 * zoom, 12 * zoom), SHADE, 150))
    if lit:
        halo, rim = soft(piece, 10 * zoom, "#ffb030", 255), soft(piece, 2 * zoom, "#fff0b0", 255)
        layers += [halo, halo, rim, rim]
        return stacked(*layers, piece, _bloom(zoom, kind, piece))
    if grounded:
        layers.append(soft(piece, 4 * zoom, SHADE, 120))  # parts it from the trees behind
    return stacked(*layers, piece)


@slow_picture
def structure_icon(zoom: float, kind: str) -> pg.Surface:
    plan = BLUEPRINTS[kind]
    extent = max(plan.size[0] + plan.depth[0], plan.size[1] - plan.depth[1]) + 3
    icon = clear(canvas_size((ICON, ICON), zoom))
    put(icon, trimmed(bare_structure(zoom * ICON / extent, kind)), icon.get_rect().center)
    return icon


def _bloom(zoom: float, kind: str, lit_piece: pg.Surface) -> pg.Surface:
    """The light that spills from whatever is brighter than it was unlit."""
    lamps = combined(lit_piece, bare_structure(zoom, kind), SUBTRACT)
    return ink(blurred(lamps, 2.5 * zoom), "#ffc850", 130, high=150)


def _footing(zoom: float, reach: float) -> pg.Surface:
    """A raised yard of trodden earth inside a stone kerb, which serves as well on a river as on grass."""
    rng, pen = random.Random("footing"), Pen((2 * reach + 12, 52), zoom, "#5a4a3c")
    centre, depth = Vector2(2, -2), 7 + reach * 0.13
    kerb = arc(centre, reach, depth, steps=int(reach * 0.7))
    pen.polygon(fade(SHADE, 90), shifted(kerb, (1, 4)), rounding=2)
    pen.polygon("#6c5e54", shifted(kerb, (0, 3)), rounding=1.2)
    pen.polygon("#c4a66e", kerb)
    pen.oval("#dcc28a", centre, reach - 5, depth - 3)
    for _ in range(90):
        grit = Vector2(rng.random() ** 0.5, 0).rotate(rng.uniform(0, 360))
        place = centre + grit.elementwise() * Vector2(reach - 3, depth - 2)
        pen.oval(rng.choice(("#b89a64", "#eedaa8")), place, rng.uniform(0.6, 1.4), 0.6)
    for stone in sorted(kerb[1:], key=lambda point: point.y):
        across = rng.uniform(2.8, 3.8)
        pen.oval("#7c7068", (stone.x, stone.y + 1), across + 0.3, 2.3)
        pen.oval(rng.choice(("#e6dcc4", "#cfc4ae", "#bfb4a2")), stone, across, 1.8)
    return pen.done()
