"""Power coming on: a surge from the plant along each cable, and a festival over the city that it lights."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.eletrika.events import Energized
from game.eletrika.grid import Cell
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

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

HOP, WHOLE_SURGE = 0.2, 0.8  # seconds along one cable, and along them all at the most
FESTIVAL = 1.4
ROCKETS = ((-150, -90), (150, -110), (0, -190))  # where they burst, from the city's roof
ROCKET_FLIGHT, BETWEEN_ROCKETS = 1, 0.2
CLIMB = 0.22  # the share of a rocket's time before it bursts
EMBERS = 9
CITY_HEIGHT = 125


class Celebration:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table, self._timeline, self._landscape = table, table.timeline, table.landscape

    def play(self, event: Energized) -> None:
        table, timeline = self._table, self._timeline
        timeline.sound("line" if event.completes_line else "spark")
        self._surge(event.cells)
        cities = [cell for cell in event.cells if table.view.structures[cell].kind == table.rules.line.ends]
        if not cities:
            return
        for number in range(len(ROCKETS)):  # before the cities, so that their night sky darkens none
            table.on_the_map(FESTIVAL, partial(self._draw_rocket, cities[number % len(cities)], number))
        for city in cities:
            table.on_the_map(FESTIVAL, partial(self._draw_city, city))
        is_high = table.camera.on_screen(table.scenery.spots[cities[0]]).y < table.layout.map.centery + 60
        name = shortened(table.client.seats[event.seat].name)
        timeline.add(FESTIVAL, partial(self._draw_banner, name, len(cities), is_high), then=0)
        timeline.add(ROCKET_FLIGHT)

    def _surge(self, cells: Sequence[Cell]) -> None:
        """Each structure comes on as the surge gets there, however much of its line was live already."""
        table, scenery = self._table, self._table.scenery
        stages = scenery.stages_to(cells)
        for stage in stages:
            wires = [scenery.feeds[cell] for cell in stage if cell in scenery.feeds]
            table.on_the_map(
                min(HOP, WHOLE_SURGE / len(stages)) if wires else 0.05,
                partial(self._draw_surge, wires),
                withholds={("power", cell): 1 for cell in stage if cell in cells},
                then=1,
            )
            table.on_the_map(0.45, partial(self._draw_afterglow, wires))
            for cell in stage:
                table.on_the_map(0.35, partial(self._landscape.draw_flare, cell))

    def _draw_surge(self, wires: Sequence[Wire], canvas: Canvas, share: float) -> None:
        for wire in wires:
            if not canvas.allows_motion:
                with canvas.faded(share):
                    self._landscape.draw_wire(canvas, wire, live=True)
                continue
            for step in range(round(share * EMBERS) + 1):
                self._landscape.show(canvas, glow(AMBER), wire.point(step / EMBERS))
            self._landscape.show(canvas, pulse(), wire.point(share), 2.2)

    def _draw_afterglow(self, wires: Sequence[Wire], canvas: Canvas, share: float) -> None:
        for wire in wires if canvas.allows_motion else ():
            for step in range(EMBERS + 1):
                heat = min(1, 1 + step / EMBERS - 2 * share)
                self._landscape.show(canvas, glow(AMBER), wire.point(step / EMBERS), opacity=heat)

    def _draw_city(self, city: Cell, canvas: Canvas, share: float) -> None:
        """In front of a sunburst, with its windows lighting from the ground floor up."""
        landscape, camera, scenery = self._landscape, self._table.camera, self._table.scenery
        spot, kind, lit = scenery.spots[city], scenery.structures[city].kind, min(1, share * 3)
        landscape.show(canvas, sunburst(), spot - Vector2(0, 55), 1.3, easing.held(share, 0.2))
        with canvas.faded(min(1, 8 * (1 - share))):
            landscape.draw_structure(canvas, kind, spot, lit=True)
            dark_floors = CITY_HEIGHT * (1 - lit if canvas.allows_motion else 1)
            roof = camera.on_screen(spot - Vector2(100, CITY_HEIGHT))
            with canvas.clipped(FRect(roof, Vector2(200, dark_floors) * camera.scale)):
                opacity = 1 if canvas.allows_motion else 1 - lit
                landscape.show(canvas, structure(kind, False, False), spot, PIECE_SCALE, opacity)
            if city in scenery.feeds:
                landscape.draw_wire(canvas, scenery.feeds[city], live=True)
            landscape.draw_pawns(canvas, scenery, city)

    def _draw_rocket(self, city: Cell, number: int, canvas: Canvas, festival: float) -> None:
        """Fireworks are in the sky, so they keep their size however far away the map is."""
        share = (festival * FESTIVAL - number * BETWEEN_ROCKETS) / ROCKET_FLIGHT
        if not 0 <= share < 1:
            return
        table, offset, colour = self._table, ROCKETS[number], FIREWORK_COLOURS[number]
        start = table.camera.on_screen(table.scenery.spots[city] - Vector2(0, 70))
        sky = part(table.layout.map, 0, table.guidance.headroom, 0, 0)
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

    def _draw_banner(self, name: str, cities: int, is_city_high: bool, canvas: Canvas, share: float) -> None:
        """It unrolls from its middle, in the half of the map that the city is not in."""
        table, words, area = self._table, self._table.app.words, self._table.layout.map
        rect = around(
            (area.centerx, area.bottom - 84 if is_city_high else area.top + table.guidance.headroom + 66),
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
