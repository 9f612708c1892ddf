"""The score board: the track, the reserve and the bonus row."""

from typing import TYPE_CHECKING

from pygame import Vector2

from scenes.boxes import part
from scenes.table.announcements import draw_tag
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.eletrika.furniture import LABEL_STRIP, bulb_scale, lit_bulb, score_track, track_bulb
from sprites.eletrika.marks import empty_slot
from sprites.eletrika.pieces import bonus_tile, pawn
from sprites.eletrika.structures import structure_icon
from sprites.eletrika.tiles import tile_stack
from sprites.panels import draw_heading, draw_panel
from sprites.text import Style, write

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

TRACK_LENGTHS = (40, 60, 80, 100, 150, 200)
MOST_BULBS_LIT = 200


def draw_score_board(canvas: Canvas, table: "EletrikaTable") -> None:
    draw_panel(canvas, table.layout.board, panels.PAPER)
    _draw_track(canvas, table)
    _draw_reserve(canvas, table)
    _draw_demand(canvas, table)


def _draw_track(canvas: Canvas, table: "EletrikaTable") -> None:
    rect, scores = table.layout.track, table.track_scores
    best = max(table.view.scores)
    top = next((length for length in TRACK_LENGTHS if best <= length), (best // 100 + 1) * 100)
    size = round(rect.width), round(rect.height)
    canvas.show(score_track(*size, top), rect.center)
    for mw in range(1, min(MOST_BULBS_LIT, round(max(scores))) + 1):
        canvas.show(lit_bulb(), rect.center + track_bulb(*size, top, mw), bulb_scale(size[0], top))
    start, end = (rect.centerx + track_bulb(*size, top, mw).x for mw in (0, top))
    for seat in reversed(range(len(scores))):
        # Pawns on one number stand in a huddle, so that each still shows.
        huddle = [other for other, score in enumerate(scores) if abs(score - scores[seat]) < 0.5]
        nudge = (huddle.index(seat) - (len(huddle) - 1) / 2) * 11
        at = start + (end - start) * scores[seat] / top + nudge, rect.bottom - LABEL_STRIP
        canvas.show(pawn(table.colour(seat)), at, 0.9)


def _draw_reserve(canvas: Canvas, table: "EletrikaTable") -> None:
    rect, view, words = table.layout.reserve, table.view, table.app.words
    draw_heading(canvas, words("eletrika_table.reserve"), part(rect, 0, 2, 0, 26), theme.MUTED)
    stack = rect.left + 38, rect.top + 70
    canvas.show(tile_stack(min(6, view.reserve_count)) if view.reserve_count else empty_slot(), stack, 0.38)
    for kind in dict.fromkeys(view.reserved):
        canvas.show(structure_icon(kind), *table.layout.reserved(kind))
    if view.last_round is not None:
        write(
            canvas,
            words("eletrika_table.reserve_is_open"),
            part(rect, 88, 32, -4, -4),
            Style(theme.SMALL, theme.MUTED),
        )


def _draw_demand(canvas: Canvas, table: "EletrikaTable") -> None:
    rect, places, row = table.layout.demand, table.layout.bonus_row, table.view.bonus
    draw_heading(canvas, table.app.words("eletrika.part.demand"), part(rect, 0, 2, 0, 26), theme.MUTED)
    if not table.timeline.withheld("bonus row"):
        for place, kind in enumerate(row):
            canvas.show(bonus_tile(kind, place == 0), places[place], 0.96)
        draw_tag(canvas, f"+{table.rules.demand_value}", places[0] + Vector2(26, 22), panels.LIT_ROW, 16)
