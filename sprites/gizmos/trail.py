"""The challenges' workshop: a machine for each, on three shelves that one pipe joins."""

import random

import pygame as pg

from sprites.gizmos.cards.machines import arms, bodies, crowns, faces
from sprites.gizmos.cards.machines.assembly import Machine
from sprites.gizmos.hardware import dial, flywheel, rivet
from sprites.gizmos.palette import ANY, ENERGY, SPARK_GLOW
from sprites.gizmos.pieces.spheres import marble
from sprites.paint.surfaces import MULTIPLY, blurred
from sprites.paint.vector import BRASS, COPPER, ENAMEL, GLASS, STEEL, TIMBER, Sketch, radial
from sprites.render.picture import slow_picture
from sprites.ui.theme import GOLD, SHADOW

SIZE = 1290, 640
SHELVES = 258, 52, -154  # from the lowest, where the way begins
COLUMNS = -450, -150, 150, 450
FEET = tuple((x, y) for row, y in enumerate(SHELVES) for x in COLUMNS[:: -1 if row % 2 else 1])
_NIGHT = "#071c22"
_PIPE_HEIGHT = 34  # over a shelf
_PAINTS = ENAMEL, COPPER, ENERGY["atomic"], BRASS, ENERGY["heat"], STEEL
_ARMS = arms.crane, arms.hammer, arms.magnifier, arms.papers, arms.wand, arms.jar, arms.tap


@slow_picture
def workshop(zoom: float) -> pg.Surface:
    wall, fittings = Sketch(*SIZE), Sketch(*SIZE)
    _paint_wall(wall)
    surface = blurred(wall.render(zoom), zoom)
    low, middle, high = (y - _PIPE_HEIGHT for y in SHELVES)
    route = f"M-650 {low}H560q44 0 44-44V{middle + 44}q0-44-44-44H-560q-44 0-44-44V{high + 44}q0-44 44-44H450"
    with fittings.at(5, 9):
        fittings.line(route, SHADOW, 20, 0.4)
    fittings.pipe(route, COPPER, 16)
    chance = random.Random(4)
    for y in SHELVES:
        _paint_shelf(fittings, y, chance)
    for x, y in (604, (low + middle) // 2), (-604, (middle + high) // 2):
        dial(fittings, x, y, 24)
    surface.blit(fittings.render(zoom))
    return surface


def _paint_wall(sketch: Sketch) -> None:
    whole, chance = (-650, -325, 1300, 650), random.Random(3)
    sketch.box(whole, 0, radial((0, "#2a8078"), (0.55, "#154a4e"), (1, _NIGHT), reach=72))
    for course in range(22):
        for left in range(-680 + course % 2 * 32, 650, 64):
            tone = chance.choice((SHADOW, SHADOW, ENAMEL.light))
            sketch.box((left, course * 30 - 326, 60, 26), 4, tone, alpha=chance.uniform(0.03, 0.13))
    for x, y, radius, metal in (-590, -290, 96, COPPER), (610, -270, 120, BRASS), (0, -300, 60, STEEL):
        flywheel(sketch, x, y, radius, metal, radius // 5, 12)
    sketch.box(whole, 0, _NIGHT, alpha=0.38)


def _paint_shelf(sketch: Sketch, y: float, chance: random.Random) -> None:
    sketch.box((-570, y + 14, 1146, 22), 6, SHADOW, alpha=0.35)
    for x in (-300, 0, 300):
        with sketch.at(x, y):
            tall, energy = chance.choice((52, 66, 80)), chance.choice([*ENERGY][:4])
            sketch.haze(0, -40, (80, 70), GOLD, 0.16)
            sketch.box((-24, -tall, 48, tall), 10, GLASS.barrel, 1.4, alpha=0.45)
            for layer in range(tall // 17):
                marble(sketch, layer % 2 * 20 - 10, -13 - layer * 15, 12, energy)
            sketch.box((-20, -tall - 7, 40, 10), 3, BRASS.barrel, 1.4)
    sketch.box((-574, y, 1148, 20), 5, TIMBER.sheen, 1.6)
    for x in (-556, -300, 0, 300, 556):
        rivet(sketch, x, y + 10, 4.5)


@slow_picture
def machine(zoom: float, number: int, is_awake: bool, is_running: bool) -> pg.Surface:
    """Its feet are on the origin. The later ones are larger, and have more parts."""
    chance, sketch, energy = random.Random(f"stop {number}"), Sketch(300, 380), [*ENERGY][number % 4]
    made = Machine(
        bodies.BODIES[number % len(bodies.BODIES)],
        _PAINTS[number % len(_PAINTS)],
        chance.choice(bodies.UNDERCARRIAGES),
        chance.choice(faces.FACES),
        chance.choice(crowns.CROWNS[energy]),
        (_ARMS[number % len(_ARMS)], energy),
        (_ARMS[(number + 3) % len(_ARMS)], ANY),
        level=1 + number // len(COLUMNS),
        lean=chance.choice((-3, 0, 3)),
    )
    if is_running:
        sketch.haze(0, -66, (140, 104), SPARK_GLOW, 0.7)
    with sketch.at(scale=1.3 + 0.02 * number):
        made.draw(sketch)
    surface = sketch.render(zoom)
    if not is_awake:
        surface.fill("#5d7478", special_flags=MULTIPLY)
    return surface
