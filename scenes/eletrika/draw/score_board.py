"""The score board: the track, the reserve and the bonus row."""

from pygame import Vector2
from pygame.math import clamp

from scenes.eletrika.model.model import EletrikaModel
from scenes.ui.boxes import around, columns, part
from sprites.eletrika.pieces.structures import structure_icon
from sprites.eletrika.pieces.tokens import bonus_tile, pawn
from sprites.eletrika.table.furniture import LABEL_STRIP, bulb_scale, lit_bulb, score_track, track_bulb
from sprites.eletrika.table.marks import empty_slot
from sprites.eletrika.terrain.tiles import tile_stack
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

TRACK_LENGTHS = (40, 60, 80, 100, 150, 200)
MOST_BULBS_LIT = 200
MOST_LAMPS = 3
HUDDLE_STEP, PAWN_ROOM = 17, 24


def draw_score_board(canvas: Canvas, model: EletrikaModel) -> None:
    if not model.shows("track"):
        return
    view = model.view
    printed = (
        view.bonus,
        model.timeline.awaited("bonus row"),
        view.last_round,
        view.round,
        view.is_over,
        model.guidance.hidden,
    )
    canvas.layer("score board", printed, lambda _: _draw_board(canvas, model))
    canvas.layer(("track", *model.track_scores), view.scores, lambda _: _draw_track(canvas, model))


def _draw_board(canvas: Canvas, model: EletrikaModel) -> None:
    is_whole = model.shows("demand") or model.shows("reserve")
    draw_panel(
        canvas, model.layout.score_board if is_whole else model.layout.track.inflate(12, 12), panels.PAPER
    )
    if model.view.last_round is not None:
        _draw_last_rounds(canvas, model, model.view.last_round)
    elif model.shows("reserve"):
        _draw_reserve(canvas, model)
    if model.shows("demand"):
        _draw_demand(canvas, model)


def _draw_track(canvas: Canvas, model: EletrikaModel) -> None:
    rect, scores = model.layout.track, model.track_scores
    best = max(model.view.scores)
    top = next((length for length in TRACK_LENGTHS if best <= length), (best // 100 + 1) * 100)
    size = round(rect.width), round(rect.height)
    canvas.show(score_track(*size, top), rect.center)
    for mw in range(1, min(MOST_BULBS_LIT, round(max(scores))) + 1):
        canvas.show(lit_bulb(), rect.center + track_bulb(*size, top, mw), bulb_scale(size[0], top))
    start, end = (rect.centerx + track_bulb(*size, top, mw).x for mw in (0, top))
    for seat in sorted(range(len(scores)), key=scores.__getitem__):
        # Pawns on one number stand in a huddle, so that each still shows.
        huddle = [other for other, score in enumerate(scores) if abs(score - scores[seat]) < 0.5]
        half = (len(huddle) - 1) / 2 * HUDDLE_STEP
        middle = start + (end - start) * scores[seat] / top
        middle = clamp(middle, rect.left + PAWN_ROOM + half, rect.right - PAWN_ROOM - half)
        at = middle - half + huddle.index(seat) * HUDDLE_STEP, rect.bottom - LABEL_STRIP
        canvas.show(pawn(model.colour(seat)), at, 0.8)


def _draw_reserve(canvas: Canvas, model: EletrikaModel) -> None:
    rect, view, words = model.layout.reserve, model.view, model.ui.words
    draw_heading(canvas, words("eletrika_table.reserve"), part(rect, 0, 2, 0, 26), theme.MUTED)
    stack = rect.left + 38, rect.top + 70
    canvas.show(tile_stack(min(6, view.reserve_count)) if view.reserve_count else empty_slot(), stack, 0.38)
    for kind in dict.fromkeys(view.reserved):
        canvas.show(structure_icon(kind), *model.layout.reserved(kind))


def _draw_last_rounds(canvas: Canvas, model: EletrikaModel, last: int) -> None:
    """Once the reserve is in play its place counts down, with a lamp that goes out after each round."""
    rect, view, words = model.layout.reserve, model.view, model.ui.words
    draw_heading(canvas, words("eletrika_table.last_rounds"), part(rect, 0, 2, 0, 26), theme.ALARM)
    rounds = range(max(1, min(view.round, last - MOST_LAMPS + 1)), last + 1)[:MOST_LAMPS]
    for number, box in zip(rounds, columns(part(rect, 0, 33, -12, 64), len(rounds)), strict=True):
        is_done = view.is_over or number < view.round
        skin = panels.INSET if is_done else panels.RED if number == view.round else panels.DARK
        draw_panel(canvas, box, skin, 10)
        lamp = box.left + 24, box.centery
        if is_done:
            canvas.show(glyph("check", theme.MUTED), lamp)
        else:
            canvas.show(lit_bulb(), lamp, 1.2)
            canvas.show(glyph("bulb", theme.GOLD), lamp, 1.2)
        write(canvas, str(number), part(box, 42, 0, -6, 0), Style(30, skin.ink, theme.HEAVY, "centre"))


def _draw_demand(canvas: Canvas, model: EletrikaModel) -> None:
    rect, places, row = model.layout.demand, model.layout.bonus_row, model.view.bonus
    draw_heading(canvas, model.ui.words("eletrika.part.demand"), part(rect, 0, 2, 0, 26), theme.MUTED)
    if not model.timeline.withheld(("bonus row",)):
        for place, kind in enumerate(row):
            canvas.show(bonus_tile(kind, place == 0), places[place], 0.96)
        badge = around(places[0] + Vector2(22, 22), (38, 28))
        draw_panel(canvas, badge, panels.LIT_ROW, 14)
        write(canvas, f"+{model.rules.demand_value}", badge, Style(16, theme.CREAM, theme.HEAVY, "centre"))
