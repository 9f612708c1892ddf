"""The game's name, and the art on its box."""

import random
from typing import NamedTuple

import pygame as pg
from pygame import Vector2

from sprites.gizmos.cards.machines import arms, bodies, crowns, faces
from sprites.gizmos.cards.machines.assembly import Machine
from sprites.gizmos.hardware import dial, flywheel, rivet, toothed, twinkle
from sprites.gizmos.palette import ANY, ENERGY, SPARK_GLOW
from sprites.gizmos.pieces.spheres import BOLT, marble, marble_shadow, sphere
from sprites.gizmos.table.dispenser import AXIS, draw_machine, draw_ramp, row_place
from sprites.gizmos.table.sparks import draw_arc
from sprites.paint.colour import WHITE
from sprites.paint.light import shadowed
from sprites.paint.surfaces import MASK, MULTIPLY, blurred, clear, gradient, put, shrunk, silhouette
from sprites.paint.vector import (
    BRASS,
    COPPER,
    ENAMEL,
    GILT,
    GLASS,
    STEEL,
    TIMBER,
    Material,
    Sketch,
    linear,
    polar,
    polygon,
    radial,
)
from sprites.render.picture import picture, slow_picture
from sprites.ui.lettering import lettering
from sprites.ui.theme import GOLD, HEAVY, INK, SHADOW

LOGO_SIZE = 270, 70
COVER_SIZE = 640, 440

_BENCH = 92
_NIGHT = "#071c22"
_DISPENSER, _DISPENSER_SCALE = Vector2(8, -4), 0.66


class Wheel(NamedTuple):
    centre: tuple[int, int]
    radius: int
    metal: Material
    teeth: int
    seconds: float  # from one spoke to the next; negative turns it backwards


# The cover's moving parts. Places are from its middle.
WHEELS = Wheel((276, -182), 68, COPPER, 20, 2.4), Wheel((178, -200), 37, BRASS, 10, -1.2)
WHEEL_STEPS = 36
ARCS = ((-205, 22), (-78, -92), -22), ((216, 30), (80, -78), -18)  # start, end and sag
FLIER = Vector2(-186, -116)
ROW = "heat", "atomic", "electric", "battery", "heat", "electric"


@slow_picture
def logo(zoom: float) -> pg.Surface:
    """The name in gilt letters, with a marble in a gear for its O: LOGO_SIZE, centred, plus its shadow."""
    sketch = Sketch(*LOGO_SIZE)
    with sketch.at(55, 0):
        with sketch.at(0, 3):
            sketch.path(toothed(31, 10, 6.5), BRASS.dark, 4)
        sketch.path(toothed(31, 10, 6.5), INK, 4.6)
        sketch.path(toothed(31, 10, 6.5), GILT.polished)
        sketch.disc(0, 0, 19.5, INK)
        marble(sketch, 0, 0, 18, "atomic")
    surface = sketch.render(zoom)
    for letters, x in (("GIZM", -55), ("S", 108)):
        _gild(surface, letters, Vector2(surface.size) / 2 + (x * zoom, zoom), zoom)
    return shadowed(surface, 2.5 * zoom, 170)


def _gild(surface: pg.Surface, letters: str, centre: Vector2, zoom: float) -> None:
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
def cover(zoom: float, bare: bool = False) -> pg.Surface:
    """The workshop at night: opaque, COVER_SIZE, centred. Bare, it lacks its moving parts."""
    room = Sketch(*COVER_SIZE)
    _wall(room)
    _window(room)
    _shelves(room)
    # Out of focus, the room falls back behind the bench.
    surface = blurred(room.render(zoom), zoom)
    bench = Sketch(*COVER_SIZE)
    _bench(bench)
    bench.box((-321, -221, 642, 442), 0, radial((0.6, SHADOW, 0), (1, SHADOW, 0.6), reach=74))
    _cast(bench)
    surface.blit(bench.render(zoom))
    opaque = pg.Surface(surface.size, pg.SRCALPHA)
    opaque.fill(_NIGHT)
    opaque.blit(surface)
    parts = [
        *((wall_wheel(number, 0), Vector2(wheel.centre)) for number, wheel in enumerate(WHEELS)),
        *((lightning(number, 0), Vector2()) for number in range(len(ARCS))),
        *((row_marble(energy, 0), on_cover(row_place(index))) for index, energy in enumerate(ROW)),
        (flier(), FLIER),
    ]
    for part, at in () if bare else parts:
        put(opaque, part.paint(zoom), at * zoom + opaque.get_rect().center)
    return opaque


def on_cover(place: Vector2) -> Vector2:
    """Where a point of the dispenser is."""
    return _DISPENSER + place * _DISPENSER_SCALE


@picture
def wall_wheel(zoom: float, number: int, step: int) -> pg.Surface:
    wheel = WHEELS[number]
    sketch = Sketch(2 * wheel.radius + 10, 2 * wheel.radius + 10)
    flywheel(sketch, 0, 0, wheel.radius, wheel.metal, wheel.teeth, step * 72 // WHEEL_STEPS)
    surface = sketch.render(zoom)
    surface.fill("#8f9c98", special_flags=MULTIPLY)  # it is far from the lamp
    return surface


@slow_picture
def lightning(zoom: float, number: int, variant: int) -> pg.Surface:
    sketch, (start, end, sag) = Sketch(*COVER_SIZE), ARCS[number]
    draw_arc(sketch, Vector2(start), Vector2(end), sag, random.Random(sag + variant))
    return sketch.render(zoom)


@picture
def row_marble(zoom: float, energy: str, degrees: int) -> pg.Surface:
    sketch = Sketch(42, 42)
    marble(sketch, 0, 0, 29 * _DISPENSER_SCALE, energy, degrees)
    return sketch.render(zoom)


@slow_picture
def flier(zoom: float) -> pg.Surface:
    sketch, wing = Sketch(180, 220), (arms.wing, ANY)
    machine = Machine(
        bodies.GLOBE, STEEL, bodies.thruster, faces.screen, crowns.propeller, wing, wing, lean=-12
    )
    with sketch.at(scale=0.9):
        machine.draw(sketch, grounded=False)
    return sketch.render(zoom)


@slow_picture
def loose_pieces(zoom: float) -> pg.Surface:
    # Imported here, so that only the baker loads them before the title appears.
    from game.gizmos.cards import Card, Convert, OnFile, Paying, PickSpheres
    from sprites.gizmos.cards.faces import card_back, card_face
    from sprites.gizmos.pieces.tokens import token

    first = Card("L1-01", 1, "heat", 1, 1, OnFile(), (PickSpheres(1),))
    second = Card("L2-21", 2, "heat", 2, 2, Paying(), (Convert("electric", 2),))
    things = (
        (card_back(2), (8, -266), 1, -16),
        (card_face(first), (-6, -222), 1, 7),
        (sphere("heat"), (-58, -58), 1, 0),
        (sphere("atomic", 1), (52, -26), 1, 0),
        (sphere("electric", 15), (-10, 30), 1, 0),
        (card_face(second), (8, 208), 1, -9),
        (token(5), (-52, 366), 1.3, 0),
        (token(1), (2, 392), 1.3, 0),
        (sphere("battery", 2), (74, 352), 1, 0),
    )
    art = clear((340 * zoom, 860 * zoom))
    for thing, at, scale, turn in things:
        turned = pg.transform.rotozoom(thing.paint(2 * zoom * scale), turn, 1)
        put(art, shrunk(turned, 2), Vector2(at) * zoom + art.get_rect().center)
    return art


def _wall(sketch: Sketch) -> None:
    sketch.box(
        (-322, -222, 644, 444),
        0,
        radial((0, "#2a8078"), (0.5, "#154a4e"), (1, _NIGHT), at=(50, 36), reach=62),
    )
    chance = random.Random(3)
    for course in range(15):
        for left in range(-340 + course % 2 * 23, 320, 46):
            tone = chance.choice((SHADOW, SHADOW, ENAMEL.light))
            sketch.box((left, course * 22 - 224, 43, 19), 3, tone, alpha=chance.uniform(0.03, 0.13))
    sketch.pipe("M-330-186H-250q16 0 16-16V-230", COPPER, 12)
    dial(sketch, -284, -186, 20)
    sketch.box((-322, -222, 644, 444), 0, _NIGHT, alpha=0.25)


def _window(sketch: Sketch) -> None:
    """A great arch with the sunset in it, which makes a halo for the globe."""
    arch = f"M-146 {_BENCH}V-62a146 146 0 0 1 292 0V{_BENCH}Z"
    sketch.haze(0, -40, (290, 240), "#ffb866", 0.5)
    sketch.path(arch, linear((0, "#3d3577"), (0.35, "#b8588a"), (0.62, "#ff9d5c"), (0.85, "#ffe9a8")))
    chance = random.Random(5)
    for _ in range(22):
        twinkle(
            sketch, *polar(chance.uniform(96, 136), chance.uniform(205, 335), 0, -62), chance.uniform(1.5, 4)
        )
    for left in range(-146, 140, 24):
        tall, gable = chance.randint(34, 78), chance.choice((0, 12, 18))
        sketch.path(f"M{left} {_BENCH}v{-tall}l12 {-gable}l12 {gable}V{_BENCH}Z", "#7a3d5c")
        sketch.box((left + 9, _BENCH - tall + 6, 5, 8), 1, GOLD)
    bars = "".join(polygon([(0, -62), polar(146, angle, 0, -62)]) for angle in range(180, 361, 30))
    sketch.line(f"{bars}M-96-62V{_BENCH}M96-62V{_BENCH}M-146 10H146", TIMBER.dark, 3.4)
    sketch.pipe(arch, TIMBER, 11)


def _shelves(sketch: Sketch) -> None:
    shelves = (-312, -52, ("heat", "atomic", "electric")), (178, -62, ("electric", "battery", "heat"))
    for left, y, stock in shelves:
        sketch.haze(left + 62, y - 20, (90, 56), GOLD, 0.22)
        for place, energy in enumerate(stock):
            with sketch.at(left + 23 + place * 40, y):
                tall = 48 - place % 2 * 10
                sketch.box((-16, -tall, 32, tall), 7, GLASS.barrel, 1, alpha=0.4)
                for layer in range(tall // 12):
                    marble(sketch, layer % 2 * 13 - 6.5, -9 - layer * 10, 8, energy)
                sketch.box((-13, -tall - 5, 26, 7), 2, BRASS.barrel, 1)
        sketch.box((left, y, 126, 8), 2, TIMBER.sheen, 1.2)
        for x in (left + 18, left + 108):
            sketch.pipe(f"M{x} {y + 10}v14", BRASS, 3)
            rivet(sketch, x, y + 25, 3)


def _bench(sketch: Sketch) -> None:
    sketch.box((-322, _BENCH, 644, 132), 0, linear((0, "#8a5128"), (1, "#42210f")))
    sketch.haze(0, 150, (330, 74), "#ffc37a", 0.6)
    chance = random.Random(9)
    for y in range(_BENCH + 3, 222, 3):
        sway = chance.uniform(-7, 7)
        tone = chance.choice((TIMBER.dark, TIMBER.dark, TIMBER.light))
        sketch.line(
            f"M-322 {y}q160 {sway:.1f} 322 0t322 0", tone, chance.uniform(0.5, 1.6), chance.uniform(0.1, 0.35)
        )
    sketch.line(f"M-322 {_BENCH + 34}H322M-322 {_BENCH + 86}H322", SHADOW, 1.4, 0.45)
    sketch.line(f"M-322 {_BENCH}H322", "#f3bd80", 1.6, 0.7)


def _cast(sketch: Sketch) -> None:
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
    for start, end, sag in ARCS:
        middle = Vector2(start).lerp(end, 0.5)
        sketch.haze(middle.x, middle.y + sag, (90, 70), SPARK_GLOW, 0.35)
    with sketch.at(_DISPENSER.x, _DISPENSER.y, _DISPENSER_SCALE):
        sketch.haze(0, 292, (250, 30), SHADOW, 0.8)
        with sketch.at(AXIS):
            draw_machine(sketch, name="")
            with sketch.at(0, 24.5, 1.05):
                sketch.path(BOLT, GOLD, 0.8)
        draw_ramp(sketch)
    for machine, x, y, scale in ((tinker, -210, 160, 1.68), (wizard, 224, 164, 1.66)):
        with sketch.at(x, y, scale):
            machine.draw(sketch)
    for x, y, radius, energy in (
        (-268, 194, 19, "electric"),
        (-182, 196, 14, "battery"),
        (190, 196, 17, "heat"),
        (276, 188, 13, "electric"),
    ):
        marble_shadow(sketch, x, y, radius, energy)
        marble(sketch, x, y, radius, energy, x % 40 - 20)
