"""What shows over the table: the piece in the hand, and what the pointer rests on."""

from collections.abc import Hashable, Sequence

from pygame import FRect, Vector2

from game.core.words import Phrase
from game.eletrika.actions import Build, PlaceMarker, PlaceTile
from game.eletrika.grid import Cell, rotated
from scenes.eletrika.draw import landscape
from scenes.eletrika.model.attention import clashing_edges, held_pose, hovered_cell
from scenes.eletrika.model.choices import EmptyHand, Held, HeldMarker, HeldPawns, HeldStructure, HeldTile
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.places import (
    PILE_KEY,
    SEE_THROUGH_KEY,
    Sweep,
    cell_named,
    controls,
    why_not_usable,
)
from scenes.eletrika.model.scenery import MOST_PAWNS_SHOWN
from scenes.eletrika.text.notes import Note, about_cell, about_ghost
from scenes.ui.boxes import around
from scenes.ui.bubbles import WIDEST, draw_bubble
from scenes.ui.keycap import draw_keycap
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import marker, pawn
from sprites.eletrika.terrain.tiles import tile
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import theme
from sprites.ui.glyphs import glyph
from sprites.ui.panels import NIGHT, RED, TEAL, Skin, draw_outline, draw_panel, hover_shadow
from sprites.ui.text import Style, measure

BUBBLE_MARGINS = 48, 46


def draw_hand(canvas: Canvas, model: EletrikaModel) -> None:
    held, ghost = model.held, model.ghost
    if model.hand.by_keyboard and model.can_act and held is None:
        canvas.overlay("keys", model.render_key, lambda _: _draw_keys(canvas, model))
    if isinstance(held, HeldPawns):
        draw_outline(canvas, model.home_card, theme.MINT)
    is_sweeping = model.hover == Sweep() and not why_not_usable(model, Sweep())
    if held == EmptyHand() or is_sweeping:
        _draw_lifting_signs(canvas, model, model.choices.spent if is_sweeping else model.choices.abandonable)
    elif held is not None and (ghost is None or isinstance(held, HeldPawns)):
        at, scale = held_pose(model)
        size, fall = ((250, 200), (22, 36)) if isinstance(held, HeldTile) else ((110, 50), (12, 14))
        canvas.show(hover_shadow(*size), at + Vector2(fall) * scale, scale)
        count = (
            min(MOST_PAWNS_SHOWN, model.view.structures[held.cell].pawns)
            if isinstance(held, HeldPawns)
            else 1
        )
        for place in range(count):
            canvas.show(picture_of(model, held), at + Vector2(place - (count - 1) / 2, 0) * 34 * scale, scale)
    if model.ui.notice:
        return
    if ghost and model.ui.settings.aids:
        _draw_notes(
            canvas,
            model,
            about_ghost(ghost, model.seats, model.ui.words),
            ghost.cell,
            RED if ghost.is_shorted else NIGHT,
        )
    elif cell := hovered_cell(model):
        _draw_notes(canvas, model, about_cell(model, cell), cell, NIGHT)


def picture_of(model: EletrikaModel, held: Held) -> Picture:
    match held:
        case HeldTile(name):
            return tile(rotated(model.view.tile_edges[name], model.gesture.rotation), False)
        case HeldStructure(kind):
            return structure(kind, False, False)
        case HeldMarker(value):
            return marker(model.seat.colour, value)
        case HeldPawns() | EmptyHand():
            return pawn(model.seat.colour)


def draw_cause(canvas: Canvas, model: EletrikaModel, reason: Phrase) -> None:
    with canvas.clipped(model.layout.vault):  # over the pieces, as a tall one can hide an edge
        landscape.draw_edges(canvas, model, clashing_edges(reason), theme.REFUSAL)


def draw_target(canvas: Canvas, model: EletrikaModel, name: str) -> bool:
    """A ring, if a gesture ends on a cell."""
    if cell := cell_named(name):
        landscape.draw_rings(canvas, model, [cell], theme.MINT)
    return cell is not None


def draw_carried(canvas: Canvas, model: EletrikaModel, action: Hashable, at: Vector2) -> None:
    """A plan has ghosts of its own, so then the hand goes empty."""
    match None if model.guidance.plan else action:
        case PlaceTile(name, _, rotation):
            canvas.show(tile(rotated(model.view.tile_edges[name], rotation), False), at, model.camera.scale)
        case Build(kind):
            canvas.show(structure(kind, False, False), at, model.camera.scale)
        case PlaceMarker(value):
            canvas.show(marker(model.seat.colour, value), at, model.camera.scale)


def _draw_keys(canvas: Canvas, model: EletrikaModel) -> None:
    """A cap on each thing to make a move with, if it can be used, and on those that show more."""
    for subject, rect, shortcut in controls(model):
        if shortcut and not why_not_usable(model, subject):
            is_small = isinstance(subject, HeldMarker)  # a cap would hide it
            at = (rect.centerx, rect.bottom + 10) if is_small else (rect.left + 6, rect.bottom - 8)
            draw_keycap(canvas, shortcut, at)
    draw_keycap(canvas, PILE_KEY, model.layout.stack.bottomleft + Vector2(16, -22))
    draw_keycap(canvas, SEE_THROUGH_KEY, model.layout.map_buttons[0] + Vector2(-20, 20))


def _draw_lifting_signs(canvas: Canvas, model: EletrikaModel, cells: Sequence[Cell]) -> None:
    with canvas.clipped(model.layout.vault):
        for cell in cells:
            at = model.camera.on_screen(centre_of(cell) - Vector2(0, 36))
            draw_panel(canvas, around(at, (40, 40)), TEAL._replace(rim=theme.MINT), 20)
            canvas.show(glyph("lift", theme.CREAM), at, 0.9)


def _draw_notes(canvas: Canvas, model: EletrikaModel, notes: Sequence[Note], cell: Cell, skin: Skin) -> None:
    """Within the map and clear of the cell's neighbours: away from the map's middle, if there is room."""
    if not notes:
        return
    text, area = tuple(part for note in notes for part in ("\n", note))[1:], model.layout.map
    block = measure(canvas, text, Style(theme.BODY, weight=theme.BOLD), WIDEST * canvas.text_scale)
    size = Vector2(block.width, block.height) + BUBBLE_MARGINS
    centre = model.camera.on_screen(centre_of(cell) - Vector2(0, 30))
    outward = Vector2(0, min(125, 165 * model.camera.scale) + size.y / 2)
    outward *= 1 if centre.y > area.centery + 60 else -1
    has_room = area.top <= centre.y + outward.y - size.y / 2 <= area.bottom - size.y
    room = around(centre + outward if has_room else centre - outward, size).clamp(area)
    draw_bubble(canvas, text, FRect(room.midbottom, (0, 0)), skin)
