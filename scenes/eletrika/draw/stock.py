"""The pile and the open tiles."""

import math

from pygame import FRect, Vector2

from scenes.eletrika.model.attention import setup_tile
from scenes.eletrika.model.choices import HeldTile
from scenes.eletrika.model.model import EletrikaModel
from scenes.ui.boxes import around, part
from sprites.eletrika.table.marks import empty_slot, ring
from sprites.eletrika.terrain.tiles import STACK_STEP, tile, tile_stack
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import draw_heading, draw_panel
from sprites.ui.text import Style, write

TALLEST_STACK = 7


def draw_stock(canvas: Canvas, model: EletrikaModel) -> None:
    view = model.view
    canvas.layer(
        "pile",
        (view.pile_count, len(view.tiles), view.round, view.last_round, view.is_over),
        lambda _: _draw_pile(canvas, model),
    )
    tiles = view, model.hand.thing, model.hover, model.timeline.awaited("open")
    canvas.layer("open tiles", tiles, lambda _: _draw_tiles(canvas, model))
    if not model.guidance.headroom:  # a lesson's card lies there, and its hand does the pointing
        _draw_arrow(canvas, model)


def _draw_arrow(canvas: Canvas, model: EletrikaModel) -> None:
    """The game's first move is easy to miss, so it is pointed out."""
    if setup_tile(model) and model.hand.thing is None and not model.timeline.withheld(("open", None)):
        sway = 6 * math.sin(model.ui.time * 5) * model.ui.liveliness
        at = model.layout.slot(None).at + Vector2(sway, 68)  # clear of the house rules' tag
        label = around(at - Vector2(234, 0), (160, 48))
        draw_panel(canvas, label, panels.GOLD, 24)
        style = Style(theme.BODY, theme.INK, theme.HEAVY, "centre")
        write(canvas, model.ui.words("eletrika_table.your_tile"), label.inflate(-24, -4), style)
        canvas.show(glyph("arrow", theme.GOLD), at - Vector2(128, 0), 1.4)


def _draw_tiles(canvas: Canvas, model: EletrikaModel) -> None:
    layout, view = model.layout, model.view
    for slot, name in enumerate(view.open_tiles):
        if not (name and model.shows("open tiles") and _draw_face_up(canvas, model, HeldTile(name, slot))):
            canvas.show(empty_slot(), *layout.slot(slot))
    if view.setup_tile:
        _draw_face_up(canvas, model, HeldTile(view.setup_tile, None))


def _draw_face_up(canvas: Canvas, model: EletrikaModel, held: HeldTile) -> bool:
    if model.hand.thing == held or model.timeline.withheld(("open", held.slot)):
        return False
    at, scale = model.layout.slot(held.slot)
    is_usable = model.can_act and bool(model.choices.cells(held))
    is_watched = is_usable and model.hover == held
    at = at - (0, 4 * is_watched)
    canvas.show(
        tile(model.view.tile_edges[held.tile], False),
        at,
        scale,
        0.62 if model.can_act and not is_usable else 1,
    )
    if is_watched or (is_usable and held.slot is None):
        canvas.show(ring(theme.MINT), at, scale)
    return True


def _draw_pile(canvas: Canvas, model: EletrikaModel) -> None:
    layout, count = model.layout, model.view.pile_count
    draw_panel(canvas, layout.tiles, panels.DARK)
    height = min(TALLEST_STACK, math.ceil(count / 5))
    canvas.show(tile_stack(height) if count else empty_slot(), *layout.pile)
    if count and model.client.sees_all:
        top = layout.pile.at - Vector2(0, STACK_STEP * height * layout.pile.scale)
        canvas.show(tile(model.view.tile_edges[model.view.face_down[0]], False), top, layout.pile.scale)
    eye = around(layout.stack.bottomright + Vector2(-22, -22), (34, 34))
    draw_panel(canvas, eye, panels.TEAL, 17)
    canvas.show(glyph("eye", theme.CREAM), eye.center, 0.85)
    _draw_clock(canvas, model, layout.pile_words)
    heading = model.ui.words("eletrika_table.open_tiles")
    draw_heading(canvas, heading, part(layout.tiles, 18, 164, -18, 26), theme.MIST)
    draw_panel(canvas, layout.well, panels.WELL, 10)


def _draw_clock(canvas: Canvas, model: EletrikaModel, box: FRect) -> None:
    """How near the end is: in tiles, and then in rounds."""
    view, words = model.view, model.ui.words
    if view.is_over:
        number, full, colour = view.round, view.round, theme.CREAM
        caption = words("eletrika_table.rounds_played", count=number)
    elif view.last_round is None:
        number, caption, colour = view.pile_count, words("eletrika_table.in_the_pile"), theme.CREAM
        full = view.pile_count + len(view.tiles) + len(view.discarded) - 1
    else:
        number, full, colour = view.last_round - view.round + 1, model.rules.final_rounds + 1, theme.CORAL
        caption = words("eletrika_table.rounds_left", count=number)
    if view.round == view.last_round and not view.is_over:
        write(
            canvas, words("eletrika_table.last_round"), part(box, 0, 0, 0, 84), Style(30, colour, theme.HEAVY)
        )
    else:
        write(canvas, str(number), part(box, 0, 0, 0, 52), Style(44, colour, theme.HEAVY))
        write(canvas, caption, part(box, 0, 48, 0, 36), Style(theme.SMALL, theme.MIST))
    bar = part(box, 0, 88, 0, 10)
    draw_panel(canvas, bar, panels.WELL, 5)
    if number:
        bar.width = max(10, bar.width * min(1, number / full))
        draw_panel(canvas, bar, panels.GOLD._replace(edge=None), 5)
    in_play = "table.round" if view.round else "table.round_setup"
    stage = "eletrika_table.finished" if view.is_over else in_play
    style = Style(theme.SMALL, theme.CREAM, theme.EXTRABOLD)
    write(canvas, words(stage, round=view.round), part(box, 0, 106, 0, 30), style)
