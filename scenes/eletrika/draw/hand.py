"""What shows over the table: the piece in the hand, and what the pointer rests on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.eletrika.grid import SOURCE, Cell
from scenes.eletrika.draw.ghost import Note
from scenes.eletrika.model.choices import EmptyHand, HeldPawns, HeldStructure, HeldTile
from scenes.eletrika.model.scenery import MOST_PAWNS_SHOWN
from scenes.table.log import shortened
from scenes.table.timeline import Pose
from scenes.ui.boxes import around
from scenes.ui.bubbles import WIDEST, draw_bubble
from sprites.eletrika.hexagon import centre_of
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import NIGHT, RED, TEAL, Skin, draw_outline, draw_panel, hover_shadow
from sprites.ui.text import Stress, Style, measure

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

SECONDS_BEFORE_HOVER = 0.3
BUBBLE_MARGINS = 48, 46


def held_pose(table: "EletrikaTable") -> Pose:
    """A piece is carried by its middle, which is above its feet."""
    scale = max(0.7, min(1.1, table.camera.scale * 1.1))
    feet = {HeldStructure: 40, HeldPawns: 22}.get(type(table.hand.thing), 0)
    return Pose(table.hand.at + Vector2(0, feet * scale), scale)


def draw_hand(canvas: Canvas, table: "EletrikaTable") -> None:
    held, ghost = table.gestures.held, table.gestures.ghost
    if isinstance(held, HeldPawns):
        draw_outline(canvas, table.gestures.home_card, theme.MINT)
    if held == EmptyHand():
        _draw_lifting_signs(canvas, table)
    elif held is not None and (ghost is None or isinstance(held, HeldPawns)):
        at, scale = held_pose(table)
        size, fall = ((250, 200), (22, 36)) if isinstance(held, HeldTile) else ((110, 50), (12, 14))
        canvas.show(hover_shadow(*size), at + Vector2(fall) * scale, scale)
        count = (
            min(MOST_PAWNS_SHOWN, table.view.structures[held.cell].pawns)
            if isinstance(held, HeldPawns)
            else 1
        )
        for place in range(count):
            canvas.show(
                table.gestures.picture(held), at + Vector2(place - (count - 1) / 2, 0) * 34 * scale, scale
            )
    if table.app.notice:
        return
    if ghost and table.app.settings.aids:
        _draw_notes(canvas, table, ghost.notes, ghost.cell, RED if ghost.is_shorted else NIGHT)
    elif cell := hovered_cell(table):
        _draw_notes(canvas, table, _about(table, cell), cell, NIGHT)


def _draw_lifting_signs(canvas: Canvas, table: "EletrikaTable") -> None:
    with canvas.clipped(table.layout.vault):
        for cell in table.choices.abandonable:
            at = table.camera.on_screen(centre_of(cell) - Vector2(0, 36))
            draw_panel(canvas, around(at, (40, 40)), TEAL._replace(rim=theme.MINT), 20)
            canvas.show(glyph("lift", theme.CREAM), at, 0.9)


def hovered_cell(table: "EletrikaTable") -> Cell | None:
    """The tile that an empty hand has come to rest on."""
    app = table.app
    is_free = table.hand.thing is None and table.attention is None and not table.timeline.is_busy
    if not (is_free and app.is_pointing and app.idle > SECONDS_BEFORE_HOVER and not table.hand.by_keyboard):
        return None
    cell = table.gestures.cell_under(app.pointer)
    return cell if cell in table.view.tiles else None


def _draw_notes(
    canvas: Canvas, table: "EletrikaTable", notes: Sequence[Note], cell: Cell, skin: Skin
) -> None:
    """Within the map and clear of the cell's neighbours: away from the map's middle, if there is room."""
    if not notes:
        return
    text, area = tuple(part for note in notes for part in ("\n", note))[1:], table.layout.map
    block = measure(canvas, text, Style(theme.BODY, weight=theme.BOLD), WIDEST * canvas.text_scale)
    size = Vector2(block.width, block.height) + BUBBLE_MARGINS
    centre = table.camera.on_screen(centre_of(cell) - Vector2(0, 30))
    outward = Vector2(0, min(125, 165 * table.camera.scale) + size.y / 2)
    outward *= 1 if centre.y > area.centery + 60 else -1
    has_room = area.top <= centre.y + outward.y - size.y / 2 <= area.bottom - size.y
    room = around(centre + outward if has_room else centre - outward, size).clamp(area)
    draw_bubble(canvas, text, FRect(room.midbottom, (0, 0)), skin)


def _about(table: "EletrikaTable", cell: Cell) -> list[Note]:
    view, words, seats = table.view, table.app.words, table.client.seats
    if token := view.markers.get(cell):
        return [
            words("eletrika_table.hover.marker", name=shortened(seats[token.owner].name), count=token.value)
        ]
    if cell in view.short_circuits or cell == SOURCE:
        return [words("eletrika_table.hover.source" if cell == SOURCE else "eletrika_table.hover.short")]
    if not (built := view.structures.get(cell)):
        return []
    owner = (
        words("eletrika_table.hover.abandoned") if built.owner is None else shortened(seats[built.owner].name)
    )
    notes: list[Note] = [Stress(f"{words(f'eletrika.structure.{built.kind}')} · {owner}", theme.CREAM)]
    lack = view.lacks(cell)
    notes.append(
        words.say(lack) + "." if lack else Stress(words("eletrika_table.hover.energized"), theme.GOLD)
    )
    if built.lying:
        notes.append(words("eletrika_table.hover.scored"))
    elif built.owner is not None and (points := view.forest_at(cell)[0]):
        notes.append(words("eletrika_table.ghost.forest", count=points))
    return notes
