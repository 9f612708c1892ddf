"""Power coming on: a surge from the plant along each cable, and a festival over the city that it lights."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect, Vector2

from game.eletrika.events import Energized
from game.eletrika.grid import Cell
from scenes.eletrika.animation.effects import on_the_map
from scenes.eletrika.draw import landscape
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.scenery import PIECE_SCALE, Wire
from scenes.table.log import shortened
from scenes.ui import easing
from scenes.ui.boxes import around, part
from sprites.decor.sparkle import glow
from sprites.eletrika.pieces.power import AMBER, pulse, sunburst
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.table.festive import FIREWORK_COLOURS, FIREWORK_FRAMES, RIBBON, firework, ribbon
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.text import Style, write

HOP, WHOLE_SURGE = 0.2, 0.8  # seconds along one cable, and along them all at the most
FESTIVAL = 1.4
ROCKETS = ((-150, -90), (150, -110), (0, -190))  # where they burst, from the city's roof
ROCKET_FLIGHT, BETWEEN_ROCKETS = 1, 0.2
CLIMB = 0.22  # the share of a rocket's time before it bursts
EMBERS = 9
CITY_HEIGHT = 125


def celebrate(model: EletrikaModel, event: Energized) -> None:
    timeline = model.timeline
    timeline.sound("line" if event.completes_line else "spark")
    _surge(model, event.cells)
    cities = [cell for cell in event.cells if model.view.structures[cell].kind == model.rules.line.ends]
    if not cities:
        return
    for number in range(len(ROCKETS)):  # before the cities, so that their night sky darkens none
        on_the_map(model, FESTIVAL, partial(_draw_rocket, model, cities[number % len(cities)], number))
    for city in cities:
        on_the_map(model, FESTIVAL, partial(_draw_city, model, city))
    is_high = model.camera.on_screen(model.scenery.spots[cities[0]]).y < model.layout.map.centery + 60
    name = shortened(model.seats[event.seat].name)
    timeline.add(FESTIVAL, partial(_draw_banner, model, name, len(cities), is_high), then=0)
    timeline.add(ROCKET_FLIGHT)


def _surge(model: EletrikaModel, cells: Sequence[Cell]) -> None:
    """Each structure comes on as the surge gets there, however much of its line was live already."""
    scenery = model.scenery
    stages = scenery.stages_to(cells)
    for stage in stages:
        wires = [scenery.feeds[cell] for cell in stage if cell in scenery.feeds]
        on_the_map(
            model,
            min(HOP, WHOLE_SURGE / len(stages)) if wires else 0.05,
            partial(_draw_surge, model, wires),
            withholds={("power", cell): 1 for cell in stage if cell in cells},
            then=1,
        )
        on_the_map(model, 0.45, partial(_draw_afterglow, model, wires))
        for cell in stage:
            on_the_map(model, 0.35, partial(landscape.draw_flare, model, cell))


def _draw_surge(model: EletrikaModel, wires: Sequence[Wire], canvas: Canvas, share: float) -> None:
    for wire in wires:
        if not canvas.allows_motion:
            with canvas.faded(share):
                landscape.draw_wire(canvas, model, wire, live=True)
            continue
        for step in range(round(share * EMBERS) + 1):
            landscape.show(canvas, model, glow(AMBER), wire.point(step / EMBERS))
        landscape.show(canvas, model, pulse(), wire.point(share), 2.2)


def _draw_afterglow(model: EletrikaModel, wires: Sequence[Wire], canvas: Canvas, share: float) -> None:
    for wire in wires if canvas.allows_motion else ():
        for step in range(EMBERS + 1):
            heat = min(1, 1 + step / EMBERS - 2 * share)
            landscape.show(canvas, model, glow(AMBER), wire.point(step / EMBERS), opacity=heat)


def _draw_city(model: EletrikaModel, city: Cell, canvas: Canvas, share: float) -> None:
    """In front of a sunburst, with its windows lighting from the ground floor up."""
    camera, scenery = model.camera, model.scenery
    spot, kind, lit = scenery.spots[city], scenery.structures[city].kind, min(1, share * 3)
    landscape.show(canvas, model, sunburst(), spot - Vector2(0, 55), 1.3, easing.held(share, 0.2))
    with canvas.faded(min(1, 8 * (1 - share))):
        landscape.draw_structure(canvas, model, kind, spot, lit=True)
        dark_floors = CITY_HEIGHT * (1 - lit if canvas.allows_motion else 1)
        roof = camera.on_screen(spot - Vector2(100, CITY_HEIGHT))
        with canvas.clipped(FRect(roof, Vector2(200, dark_floors) * camera.scale)):
            opacity = 1 if canvas.allows_motion else 1 - lit
            landscape.show(canvas, model, structure(kind, False, False), spot, PIECE_SCALE, opacity)
        if city in scenery.feeds:
            landscape.draw_wire(canvas, model, scenery.feeds[city], live=True)
        landscape.draw_pawns(canvas, model, scenery, city)


def _draw_rocket(model: EletrikaModel, city: Cell, number: int, canvas: Canvas, festival: float) -> None:
    """Fireworks are in the sky, so they keep their size however far away the map is."""
    share = (festival * FESTIVAL - number * BETWEEN_ROCKETS) / ROCKET_FLIGHT
    if not 0 <= share < 1:
        return
    offset, colour = ROCKETS[number], FIREWORK_COLOURS[number]
    start = model.camera.on_screen(model.scenery.spots[city] - Vector2(0, 70))
    sky = part(model.layout.map, 0, model.guidance.headroom, 0, 0)
    burst = Vector2(around(start + offset, (240, 220)).clamp(sky).center)
    if not canvas.allows_motion:
        canvas.show(firework(colour, FIREWORK_FRAMES // 2), burst, opacity=easing.there_and_back(share))
    elif share < CLIMB:
        for lag in range(4):
            climbed = max(0, share / CLIMB - lag * 0.09)
            canvas.show(glow(AMBER), start.lerp(burst, climbed), 0.6, 1 - lag / 4)
    else:
        age = (share - CLIMB) / (1 - CLIMB)
        canvas.show(firework(colour, int(age * FIREWORK_FRAMES)), burst, opacity=min(1, 3 * (1 - age)))


def _draw_banner(
    model: EletrikaModel, name: str, cities: int, is_city_high: bool, canvas: Canvas, share: float
) -> None:
    """It unrolls from its middle, in the half of the map that the city is not in."""
    words, area = model.ui.words, model.layout.map
    rect = around(
        (area.centerx, area.bottom - 84 if is_city_high else area.top + model.guidance.headroom + 66),
        RIBBON,
    )
    unrolled = easing.out(min(1, share * 5)) if canvas.allows_motion else 1
    with (
        canvas.faded(easing.held(share, 0.1)),
        canvas.clipped(around(rect.center, (900 * unrolled, 220))),
    ):
        canvas.show(ribbon(), rect.center)
        title, line = part(rect, 84, 10, -84, 58), part(rect, 84, 64, -84, 32)
        write(
            canvas,
            words("eletrika_table.line_complete"),
            title,
            Style(48, theme.GOLD, theme.HEAVY, "centre"),
        )
        lights = words("eletrika_table.lights_a_city", name=name, count=cities)
        write(canvas, lights, line, Style(theme.BODY, theme.CREAM, theme.EXTRABOLD, "centre"))
