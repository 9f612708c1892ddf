"""The game's name, and the art on its box."""

import random

import pygame as pg

from sprites.gizmos.dispenser import AXIS, draw_machine, draw_ramp, row_place
from sprites.gizmos.hardware import dial, flywheel, rivet, toothed, twinkle
from sprites.gizmos.machines import arms, bodies, crowns, faces
from sprites.gizmos.machines.assembly import Machine
from sprites.gizmos.palette import ANY, ENERGY, SPARK_GLOW
from sprites.gizmos.sparks import draw_arc
from sprites.gizmos.spheres import BOLT, marble, marble_shadow
from sprites.lettering import lettering
from sprites.paint.colour import WHITE
from sprites.paint.light import shadowed
from sprites.paint.surfaces import MASK, blurred, gradient, put, silhouette
from sprites.paint.vector import (
    BRASS,
    COPPER,
    ENAMEL,
    GILT,
    GLASS,
    STEEL,
    TIMBER,
    Canvas,
    linear,
    polar,
    polygon,
    radial,
)
from sprites.picture import slow_picture
from sprites.theme import GOLD, HEAVY, INK, SHADOW

LOGO_SIZE = 270, 70
COVER_SIZE = 640, 440

_BENCH = 92
_NIGHT = "#071c22"


@slow_picture
def logo(zoom: float) -> pg.Surface:
    """The name in gilt letters, with a marble in a gear for its O: LOGO_SIZE, centred, plus its shadow."""
    canvas = Canvas(*LOGO_SIZE)
    with canvas.at(55, 0):
        with canvas.at(0, 3):
            canvas.path(toothed(31, 10, 6.5), BRASS.dark, 4)
        canvas.path(toothed(31, 10, 6.5), INK, 4.6)
        canvas.path(toothed(31, 10, 6.5), GILT.polished)
        canvas.disc(0, 0, 19.5, INK)
        marble(canvas, 0, 0, 18, "atomic")
    surface = canvas.render(zoom)
    for letters, x in (("GIZM", -55), ("S", 108)):
        _gild(surface, letters, pg.Vector2(surface.size) / 2 + (x * zoom, zoom), zoom)
    return shadowed(surface, 2.5 * zoom, 170)


def _gild(surface: pg.Surface, letters: str, centre: pg.Vector2, zoom: float) -> None:
    face = lettering(letters, 59, WHITE, HEAVY).paint(zoom)
    rim = silhouette(face, INK)
    for drop in (0, 3.5 * zoom):
        for angle in range(0, 360, 20):
            put(surface, rim, polar(2.6 * zoom, angle, centre.x, centre.y + drop))
    put(surface, silhouette(face, BRASS.dark), (centre.x, centre.y + 3 * zoom))
    face.blit(
        gradient(face.size, WHITE, GILT.light, GILT.mid, GILT.shade(0.7), GILT.dark), special_flags=MASK
    )
    put(surface, face, centre)


@slow_picture
def cover(zoom: float) -> pg.Surface:
    """The workshop at night: opaque, COVER_SIZE, centred."""
    room = Canvas(*COVER_SIZE)
    _wall(room)
    _window(room)
    _shelves(room)
    # Out of focus, the room falls back behind the bench.
    surface = blurred(room.render(zoom), zoom)
    bench = Canvas(*COVER_SIZE)
    _bench(bench)
    bench.box((-321, -221, 642, 442), 0, radial((0.6, SHADOW, 0), (1, SHADOW, 0.6), reach=74))
    _cast(bench)
    surface.blit(bench.render(zoom))
    opaque = pg.Surface(surface.size, pg.SRCALPHA)
    opaque.fill(_NIGHT)
    opaque.blit(surface)
    return opaque


def _wall(canvas: Canvas) -> None:
    canvas.box(
        (-322, -222, 644, 444),
        0,
        radial((0, "#2a8078"), (0.5, "#154a4e"), (1, _NIGHT), at=(50, 36), reach=62),
    )
    chance = random.Random(3)
    for course in range(15):
        for left in range(-340 + course % 2 * 23, 320, 46):
            tone = chance.choice((SHADOW, SHADOW, ENAMEL.light))
            canvas.box((left, course * 22 - 224, 43, 19), 3, tone, alpha=chance.uniform(0.03, 0.13))
    flywheel(canvas, 286, -178, 74, COPPER, 20)
    flywheel(canvas, 186, -206, 40, BRASS, 12, 8)
    canvas.pipe("M-330-186H-250q16 0 16-16V-230", COPPER, 12)
    dial(canvas, -284, -186, 20)
    canvas.box((-322, -222, 644, 444), 0, _NIGHT, alpha=0.25)


def _window(canvas: Canvas) -> None:
    """A great arch with the sunset in it, which makes a halo for the globe."""
    arch = f"M-146 {_BENCH}V-62a146 146 0 0 1 292 0V{_BENCH}Z"
    canvas.haze(0, -40, (290, 240), "#ffb866", 0.5)
    canvas.path(arch, linear((0, "#3d3577"), (0.35, "#b8588a"), (0.62, "#ff9d5c"), (0.85, "#ffe9a8")))
    chance = random.Random(5)
    for _ in range(22):
        twinkle(
            canvas, *polar(chance.uniform(96, 136), chance.uniform(205, 335), 0, -62), chance.uniform(1.5, 4)
        )
    for left in range(-146, 140, 24):
        tall, gable = chance.randint(34, 78), chance.choice((0, 12, 18))
        canvas.path(f"M{left} {_BENCH}v{-tall}l12 {-gable}l12 {gable}V{_BENCH}Z", "#7a3d5c")
        canvas.box((left + 9, _BENCH - tall + 6, 5, 8), 1, GOLD)
    bars = "".join(polygon([(0, -62), polar(146, angle, 0, -62)]) for angle in range(180, 361, 30))
    canvas.line(f"{bars}M-96-62V{_BENCH}M96-62V{_BENCH}M-146 10H146", TIMBER.dark, 3.4)
    canvas.pipe(arch, TIMBER, 11)


def _shelves(canvas: Canvas) -> None:
    shelves = (-312, -52, ("heat", "atomic", "electric")), (178, -62, ("electric", "battery", "heat"))
    for left, y, stock in shelves:
        canvas.haze(left + 62, y - 20, (90, 56), GOLD, 0.22)
        for place, energy in enumerate(stock):
            with canvas.at(left + 23 + place * 40, y):
                tall = 48 - place % 2 * 10
                canvas.box((-16, -tall, 32, tall), 7, GLASS.barrel, 1, alpha=0.4)
                for layer in range(tall // 12):
                    marble(canvas, layer % 2 * 13 - 6.5, -9 - layer * 10, 8, energy)
                canvas.box((-13, -tall - 5, 26, 7), 2, BRASS.barrel, 1)
        canvas.box((left, y, 126, 8), 2, TIMBER.sheen, 1.2)
        for x in (left + 18, left + 108):
            canvas.pipe(f"M{x} {y + 10}v14", BRASS, 3)
            rivet(canvas, x, y + 25, 3)


def _bench(canvas: Canvas) -> None:
    canvas.box((-322, _BENCH, 644, 132), 0, linear((0, "#8a5128"), (1, "#42210f")))
    canvas.haze(0, 150, (330, 74), "#ffc37a", 0.6)
    chance = random.Random(9)
    for y in range(_BENCH + 3, 222, 3):
        sway = chance.uniform(-7, 7)
        tone = chance.choice((TIMBER.dark, TIMBER.dark, TIMBER.light))
        canvas.line(
            f"M-322 {y}q160 {sway:.1f} 322 0t322 0", tone, chance.uniform(0.5, 1.6), chance.uniform(0.1, 0.35)
        )
    canvas.line(f"M-322 {_BENCH + 34}H322M-322 {_BENCH + 86}H322", SHADOW, 1.4, 0.45)
    canvas.line(f"M-322 {_BENCH}H322", "#f3bd80", 1.6, 0.7)


def _cast(canvas: Canvas) -> None:
    tinker = Machine(
        bodies.KETTLE,
        ENERGY["heat"],
        bodies.wheels,
        faces.cheerful,
        crowns.coil,
        (arms.hammer, ANY),
        (arms.crane, "electric"),
        level=2,
        lean=3,
    )
    wizard = Machine(
        bodies.OWL,
        ENERGY["atomic"],
        bodies.boots,
        faces.curious,
        crowns.bulb,
        (arms.magnifier, ANY),
        (arms.wand, ANY),
        lean=-4,
    )
    flier = Machine(
        bodies.GLOBE,
        STEEL,
        bodies.thruster,
        faces.screen,
        crowns.propeller,
        (arms.wing, ANY),
        (arms.wing, ANY),
        lean=-12,
    )
    for start, end, sag in (((-205, 22), (-78, -92), -22), ((216, 30), (80, -78), -18)):
        middle = pg.Vector2(start).lerp(end, 0.5)
        canvas.haze(middle.x, middle.y + sag, (90, 70), SPARK_GLOW, 0.35)
        draw_arc(canvas, pg.Vector2(start), pg.Vector2(end), sag, random.Random(sag))
    with canvas.at(8, -4, 0.66):
        canvas.haze(0, 292, (250, 30), SHADOW, 0.8)
        with canvas.at(AXIS):
            draw_machine(canvas, name="")
            with canvas.at(0, 24.5, 1.05):
                canvas.path(BOLT, GOLD, 0.8)
        draw_ramp(canvas)
        for index, energy in enumerate(("heat", "atomic", "electric", "battery", "heat", "atomic")):
            place = row_place(index)
            marble(canvas, place.x, place.y, 29, energy, index * 37 % 50 - 25)
    for machine, x, y, scale in ((tinker, -210, 160, 1.68), (wizard, 224, 164, 1.66)):
        with canvas.at(x, y, scale):
            machine.draw(canvas)
    with canvas.at(-186, -116, 0.9):
        flier.draw(canvas, grounded=False)
    for x, y, radius, energy in (
        (-268, 194, 19, "electric"),
        (-182, 196, 14, "battery"),
        (190, 196, 17, "heat"),
        (276, 188, 13, "electric"),
    ):
        marble_shadow(canvas, x, y, radius, energy)
        marble(canvas, x, y, radius, energy, x % 40 - 20)
