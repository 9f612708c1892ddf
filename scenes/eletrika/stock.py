"""The pile, the open tiles and the supply."""

import math
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.eletrika.view import EletrikaView
from game.words import Phrase
from scenes.boxes import around, part
from scenes.eletrika.choices import HeldStructure, HeldTile
from scenes.table.announcements import draw_tag
from sprites import panels, theme
from sprites.canvas import Canvas
from sprites.eletrika.furniture import hollow, tray
from sprites.eletrika.marks import empty_slot, ring
from sprites.eletrika.structures import structure
from sprites.eletrika.tiles import tile, tile_stack
from sprites.glyphs import glyph
from sprites.panels import draw_heading, draw_outline, draw_panel
from sprites.text import Style, write

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

SUPPLY_SCALES = {"plant": 0.58, "tower": 0.54, "substation": 0.58, "pole": 0.58, "city": 0.58}
MOST_IN_A_ROW = 4
TALLEST_STACK = 7


def draw_stock(canvas: Canvas, table: "EletrikaTable") -> None:
    _draw_tiles(canvas, table)
    _draw_supply(canvas, table)


def draw_arrow(canvas: Canvas, table: "EletrikaTable") -> None:
    """The game's first move is easy to miss, so it is pointed out."""
    if table.gestures.setup_tile and table.hand.thing is None and not table.timeline.withheld(("open", None)):
        at = table.layout.slot(None).at + Vector2(6 * math.sin(table.app.time * 5) * table.app.liveliness, 40)
        draw_tag(canvas, table.app.words("eletrika_table.your_tile"), at - Vector2(216, 0))
        canvas.show(glyph("arrow", theme.GOLD), at - Vector2(124, 0), 1.4)


def _draw_tiles(canvas: Canvas, table: "EletrikaTable") -> None:
    layout, view, words = table.layout, table.view, table.app.words
    draw_panel(canvas, layout.tiles, panels.DARK)
    _draw_pile(canvas, table)
    draw_heading(canvas, words("eletrika_table.open_tiles"), part(layout.tiles, 18, 164, -18, 26), theme.MIST)
    draw_panel(canvas, layout.well, panels.WELL, 10)
    for slot, name in enumerate(view.open_tiles):
        if not (name and _draw_face_up(canvas, table, HeldTile(name, slot))):
            canvas.show(empty_slot(), *layout.slot(slot))
    if view.setup_tile:
        _draw_face_up(canvas, table, HeldTile(view.setup_tile, None))


def _draw_face_up(canvas: Canvas, table: "EletrikaTable", held: HeldTile) -> bool:
    if table.hand.thing == held or table.timeline.withheld(("open", held.slot)):
        return False
    at, scale = table.layout.slot(held.slot)
    is_usable = table.can_act and bool(table.choices.cells(held))
    is_watched = is_usable and table.attention == f"tile:{held.slot}"
    at = at - (0, 4 * is_watched)
    canvas.show(
        tile(table.view.tile_edges[held.tile], False),
        at,
        scale,
        0.62 if table.can_act and not is_usable else 1,
    )
    if is_watched or (is_usable and held.slot is None):
        canvas.show(ring(theme.MINT), at, scale)
    return True


def _draw_pile(canvas: Canvas, table: "EletrikaTable") -> None:
    view, box, words = table.view, table.layout.pile_words, table.app.words
    if view.pile_count:
        canvas.show(tile_stack(min(TALLEST_STACK, math.ceil(view.pile_count / 5))), *table.layout.pile)
    else:
        canvas.show(empty_slot(), *table.layout.pile)
    write(canvas, str(view.pile_count), part(box, 0, 0, 0, 52), Style(44, theme.CREAM, theme.HEAVY))
    write(
        canvas, words("eletrika_table.in_the_pile"), part(box, 0, 48, 0, 36), Style(theme.SMALL, theme.MIST)
    )
    bar = part(box, 0, 88, 0, 10)
    draw_panel(canvas, bar, panels.WELL, 5)
    if view.pile_count:
        share = view.pile_count / (view.pile_count + len(view.tiles) + len(view.discarded) - 1)
        draw_panel(canvas, part(bar, 0, 0, max(10, bar.width * share), 0), panels.GOLD._replace(edge=None), 5)
    colour = theme.CREAM if view.last_round is None else theme.GOLD
    write(
        canvas, words.say(_stage(view)), part(box, 0, 104, 0, 34), Style(theme.SMALL, colour, theme.EXTRABOLD)
    )


def _stage(view: EletrikaView) -> Phrase:
    if view.is_over:
        return Phrase("eletrika_table.finished")
    if view.in_setup:
        return Phrase("eletrika_table.set_up")
    if view.last_round is None:
        return Phrase("table.round", round=view.round)
    return Phrase("eletrika_table.rounds_left", count=view.last_round - view.round + 1)


def _draw_supply(canvas: Canvas, table: "EletrikaTable") -> None:
    rect = table.layout.tray
    canvas.show(tray(round(rect.width), round(rect.height)), rect.center)
    draw_heading(canvas, table.app.words("eletrika_table.supply"), part(rect, 18, 8, -18, 28), "#2e1a0c")
    for kind, row in table.layout.supply.items():
        _draw_compartment(canvas, table, kind, row)


def _draw_compartment(canvas: Canvas, table: "EletrikaTable", kind: str, row: FRect) -> None:
    held = HeldStructure(kind)
    count = table.view.supply[kind] - table.timeline.withheld(("supply", kind))
    is_usable = table.can_act and bool(table.choices.cells(held))
    linen = hollow(round(row.width), round(row.height))
    canvas.show(linen, row.center)
    shown = min(MOST_IN_A_ROW, count - (table.hand.thing == held))
    step = min(50, 90 / max(1, shown - 1))
    for place in sorted(range(max(1, shown)), key=lambda place: place % 2):  # the back row first
        feet = row.left + 38 + place * step, row.centery + 26 + (place % 2 * 8 - 3) * (shown > 2)
        canvas.show(structure(kind, False, False), feet, SUPPLY_SCALES[kind], 1 if shown > 0 else 0.2)
    if table.can_act and not is_usable:
        canvas.show(linen, row.center, opacity=0.4)
    elif is_usable and (
        table.attention == f"supply:{kind}" or table.view.bonus_cell or table.hand.thing == held
    ):
        draw_outline(canvas, row.inflate(-6, -6), theme.BRIGHT_TEAL, radius=8)
    label = around((row.right - 62, row.centery), (108, 64))
    write(
        canvas,
        f"×{count}",
        part(label, 40, 0, 0, 36),
        Style(28, theme.TEAL if count else theme.ALARM, theme.HEAVY, "right"),
    )
    write(
        canvas,
        table.app.words(f"eletrika.structure.{kind}"),
        part(label, 6, 36, 0, 26),
        Style(theme.SMALL, theme.INK, theme.EXTRABOLD, "right"),
    )
