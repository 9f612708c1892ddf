"""What stands around the map: the tray, the players' banners and the score track."""

import math
import random

import pygame as pg
from pygame import Vector2

from sprites.eletrika.pieces.blueprints import BLUEPRINTS
from sprites.eletrika.table.valley import paint_ridge, paint_stars
from sprites.eletrika.upright import stacked
from sprites.paint.colour import WHITE, Colour, fade, mix
from sprites.paint.fields import ink, noise, ramp
from sprites.paint.light import shadowed, spot
from sprites.paint.pen import Pen, canvas_size
from sprites.paint.surfaces import MASK, gradient, put, silhouette
from sprites.render.picture import slow_picture
from sprites.ui import theme
from sprites.ui.lettering import lettering

INNER_RADIUS = 10
TRACK_MARGIN = 32
LABEL_STRIP = 24


def _slab(
    zoom: float, width: float, height: float, colour: Colour, radius: float, drop: float = 0
) -> pg.Surface:
    pen = Pen((width, height + 2 * drop), zoom, colour)
    pen.box(colour, (-width / 2, drop - height / 2, width, height), radius)
    return pen.done()


def _rounded(surface: pg.Surface, zoom: float, width: float, height: float, radius: float) -> pg.Surface:
    surface.blit(_slab(zoom, width, height, WHITE, radius), special_flags=MASK)
    return surface


@slow_picture
def tray(zoom: float, width: float, height: float) -> pg.Surface:
    size = canvas_size((width, height), zoom)
    beech = ramp(noise(size, (2.2 * zoom, 90 * zoom), "beech", octaves=2), (50, "#c8985e"), (200, "#e2ba82"))
    beech.blit(ink(noise(size, (zoom, 5 * zoom), "flecks"), "#8a5a2c", 70, low=190))
    beech.blit(gradient(size, fade("#fff0c8", 50), fade("#fff0c8", 0), fade("#3c1e0a", 36)))
    lip = Pen((width, height), zoom, "#f4d8a4")
    lip.surface.fill("#f4d8a4")
    lip.box(
        fade("#f4d8a4", 0), (1.6 - width / 2, 1.6 - height / 2, width - 3.2, height - 3.2), theme.RADIUS - 1
    )
    beech.blit(lip.done())
    side = _slab(zoom, width, height, "#6c4424", theme.RADIUS, drop=6)
    return stacked(shadowed(side, 6 * zoom, 170), _rounded(beech, zoom, width, height, theme.RADIUS))


@slow_picture
def hollow(zoom: float, width: float, height: float) -> pg.Surface:
    """A compartment lined with linen, shaded under its upper and left walls."""
    size = canvas_size((width, height), zoom)
    floor = ramp(noise(size, (1.4 * zoom, 1.4 * zoom), "linen"), (0, "#ebddbd"), (255, "#f7edd4"))
    shade = [fade("#32180a", alpha) for alpha in (125, 36, 8, 0)]
    floor.blit(gradient((size[0], 14 * zoom), *shade))
    floor.blit(gradient((10 * zoom, size[1]), *shade, across=True))
    lit_lip = _slab(zoom, width + 2, height + 1, "#f8e0b0", INNER_RADIUS + 1, drop=1.5)
    wall = _slab(zoom, width + 2, height + 2, "#8a5c30", INNER_RADIUS + 1)
    return stacked(lit_lip, wall, _rounded(floor, zoom, width, height, INNER_RADIUS))


@slow_picture
def seat_banner(zoom: float, colour: str, width: float, height: float) -> pg.Surface:
    banner = gradient(canvas_size((width, height), zoom), *theme.SEATS[colour].banner)
    for place, plan in enumerate(BLUEPRINTS.values()):
        pen = Pen((100, 200), zoom * min(0.42, height / 170))
        plan.saw(pen)
        feet = banner.width - (24 + (4 - place) * 38) * zoom, banner.height
        put(banner, silhouette(pen.done(), "#20101c", 16 if colour == "white" else 44), feet)
    banner.blit(_slab(zoom, width, height + 2 * INNER_RADIUS, WHITE, INNER_RADIUS), special_flags=MASK)
    return banner


def _span(top: int) -> int:
    """The megawatts from one pole to the next: a round number that makes ten spans at most."""
    round_numbers = (step * 10**power for power in range(6) for step in (5, 10, 20, 25))
    return next((span for span in round_numbers if top <= span * 10 and top % span == 0), top)


def _wire_point(width: float, height: float, top: int, mw: float) -> Vector2:
    span = _span(top)
    along = mw % span / span
    return Vector2((width - 2 * TRACK_MARGIN) * (mw / top - 0.5), 16 - height / 2 + 44 * along * (1 - along))


def track_bulb(width: float, height: float, top: int, mw: int) -> Vector2:
    """Bulbs hang from the wire, but for those that crown the poles."""
    mw = max(0, min(mw, top))
    return _wire_point(width, height, top, mw) + Vector2(0, 5 if mw % _span(top) else -6)


def bulb_scale(width: float, top: int) -> float:
    """How much bulbs shrink to fit a long track; scale `lit_bulb` by it too."""
    return min(1.0, (width - 2 * TRACK_MARGIN) / top / 10)


@slow_picture
def score_track(zoom: float, width: float, height: float, top: int) -> pg.Surface:
    """Dusk over the valley, with a bulb to each megawatt."""
    track = _dusk(zoom, width, height)
    pen, span, ground = Pen((width, height), zoom, "#101c20"), _span(top), height / 2 - LABEL_STRIP
    pen.line("#0a181e", [_wire_point(width, height, top, top * step / 240) for step in range(241)], 1.6)
    for mw in range(0, top + 1, span):
        x, y = _wire_point(width, height, top, mw)
        pen.box("#8a6238", (x - 2.2, y - 4, 4.4, ground - y + 5), 1)
        pen.box("#d8aa68", (x - 2.2, y - 4, 2.6, ground - y + 5), 1)
        pen.box("#e6bc7c", (x - 9, y - 1.5, 18, 3), 1)
        pen.box("#e6bc7c", (x - 6, y + 5, 12, 2.4), 1)
    for mw in range(top + 1):
        bulb, size = track_bulb(width, height, top, mw), bulb_scale(width, top) if mw % span else 1
        pen.oval("#7fa4a8", bulb, 3.4 * size, 4.2 * size)
        pen.oval("#c4dcdc", bulb - Vector2(1, 1.4) * size, size, 1.4 * size)
    track.blit(pen.done())
    for mw in range(0, top + 1, span):
        place = Vector2(_wire_point(width, height, top, mw).x, ground + LABEL_STRIP / 2)
        label = lettering(str(mw), theme.SMALL, theme.MIST).paint(zoom)
        put(track, label, place * zoom + track.get_rect().center)
    return _rounded(track, zoom, width, height, INNER_RADIUS)


def _dusk(zoom: float, width: float, height: float) -> pg.Surface:
    size = canvas_size((width, height), zoom)
    sky = gradient(size, "#12304a", "#1f4c62", "#5a7c7c", "#e0a868", "#e0a868")
    rng, pen = random.Random("dusk"), Pen((width, height), zoom, theme.TEAL)
    ground = height / 2 - LABEL_STRIP
    paint_stars(pen, rng, pg.FRect(-width / 2, -height / 2, width, height * 0.35), math.ceil(width / 16))
    paint_ridge(pen, rng, mix("#4c7470", "#e0a868", 0.15), width, ground - 16, swell=7)
    paint_ridge(pen, rng, "#285650", width, ground - 6, swell=4, trees=int(width / 40))
    paint_ridge(pen, rng, "#12302f", width, ground, swell=0)
    sky.blit(pen.done())
    return sky


@slow_picture
def lit_bulb(zoom: float) -> pg.Surface:
    pen = Pen((38, 38), zoom, "#ffe27a")
    pen.oval("#ffe27a", (0, 0), 3.9, 4.7)
    pen.oval("#fffdf0", (0, 0), 2.6, 3.3)
    bulb = pen.done()
    glow = spot(bulb.size, "#ffb030", 130)
    for layer in (spot((18 * zoom, 20 * zoom), "#ffd860", 240), bulb):
        put(glow, layer, glow.get_rect().center)
    return glow
