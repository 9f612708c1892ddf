"""All that lies on the table, from the map up."""

from scenes.eletrika.draw.map import draw_map
from scenes.eletrika.draw.score_board import draw_score_board
from scenes.eletrika.draw.seats import draw_seats
from scenes.eletrika.draw.stock import draw_stock
from scenes.eletrika.draw.supply import draw_supply
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.text.rules import house_rules_in_words
from scenes.ui.boxes import part
from sprites.eletrika.emblem import logo
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.text import Style, measure, write


def draw_table(canvas: Canvas, model: EletrikaModel) -> None:
    draw_map(canvas, model)
    draw_stock(canvas, model)
    canvas.layer("heading", None, lambda _: _draw_heading(canvas, model))
    draw_seats(canvas, model)
    if model.shows("supply"):
        draw_supply(canvas, model)
    draw_score_board(canvas, model)


def _draw_heading(canvas: Canvas, model: EletrikaModel) -> None:
    canvas.show(logo(), model.layout.logo)
    if names := house_rules_in_words(model.rules, model.ui.words):
        style, room = Style(theme.SMALL, panels.SMOKE.ink), model.layout.house_rules
        width = measure(canvas, names, style, room.width - 28, room.height).width
        panels.draw_panel(canvas, part(room, -width - 28, 0, width + 28, 0), panels.SMOKE, 18)
        write(canvas, names, room.inflate(-28, 0), style._replace(align="right"))
