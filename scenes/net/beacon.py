"""The picture over an empty list of tables: a signal going out to the players of both games."""

from pygame import Vector2
from pygame.typing import Point

from game.play.seats import COLOURS, Seat
from scenes import catalog
from scenes.ui.boxes import around
from scenes.ui.context import UiContext
from sprites.decor.sparkle import glow
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_panel

PLACES = (-400, 50), (-250, -96), (250, -96), (400, 50)
DOTS = 6


def draw_beacon(canvas: Canvas, centre: Point, age: float | None, ui: UiContext) -> None:
    """With an `age`, sparks run along its lines."""
    middle, games = Vector2(centre), list(catalog.GAMES)
    for number, (colour, offset) in enumerate(zip(COLOURS, PLACES, strict=True)):
        end, way = middle + offset, Vector2(offset).normalize()
        for dot in range(DOTS):
            at = (middle + way * 112).lerp(end - way * 78, dot / (DOTS - 1))
            is_lit = age is not None and ui.liveliness and int(age * 6) % (DOTS + 3) == dot
            ink = theme.GOLD if is_lit else theme.MINT
            canvas.show(glyph("dot", ink), at, 0.7 if is_lit else 0.42, 0.3 if age is None else 1)
        draw_panel(canvas, around(end, (116, 116)), panels.PAPER._replace(rim=theme.BRASS), 58)
        draw_portrait = catalog.find(games[number % len(games)]).table.draw.portrait
        draw_portrait(canvas, Seat(name="", colour=colour), end, 84)
    canvas.show(glow(theme.GOLD), middle, 4, 0.5)
    draw_panel(canvas, around(middle, (168, 168)), panels.GOLD, 84)
    canvas.show(glyph("waves", theme.TEAL), middle, 4)
