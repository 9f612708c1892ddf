"""The names of the things on this table, and the gesture that makes each action."""

import math
from collections.abc import Hashable
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from game.core.errors import BadInput
from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.grid import cell_name, parse_cell, rotated
from scenes.eletrika.draw.seats import marker_places
from scenes.eletrika.model.choices import EmptyHand, Held, HeldStructure, HeldTile
from scenes.ui.boxes import around
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import marker
from sprites.eletrika.terrain.tiles import tile
from sprites.render.canvas import Canvas

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

CELL_SIZE = Vector2(176, 160)


def place(table: "EletrikaTable", name: str) -> FRect | None:
    layout, camera = table.layout, table.camera
    if name.startswith("cell:"):
        try:
            cell = parse_cell(name.removeprefix("cell:"))
        except BadInput:
            return None
        return around(camera.on_screen(centre_of(cell)), CELL_SIZE * camera.scale)
    if name == "map":
        tiles = [around(camera.on_screen(at), CELL_SIZE * camera.scale) for _, at, _ in table.scenery.tiles]
        return tiles[0].unionall(tiles)
    places = {
        "open tiles": layout.well,
        "pile": layout.pile_words.union(layout.slot_rect(None)),
        "supply": layout.tray,
        "track": layout.track,
        "reserve": layout.reserve,
        "demand": layout.demand,
        "in demand": around(layout.bonus_row[0], (62, 62)),
    }
    # A table that is only watched has no grips to name these.
    places |= {f"supply:{kind}": row for kind, row in layout.supply.items()}
    places |= {
        f"tile:{slot}": layout.slot_rect(slot) for slot, face in enumerate(table.view.open_tiles) if face
    }
    for seat, card in enumerate(layout.seats):
        places[f"seat:{seat}"] = card
        places[f"pawns:{seat}"] = layout.pawns_in_hand(seat)
        places[f"markers:{seat}"] = layout.markers_in_hand(seat, 1)[0]
    return places.get(name)


def gesture_for(table: "EletrikaTable", action: Hashable) -> tuple[str, str | None]:
    view, ghost = table.view, table.gestures.ghost
    held: Held
    match action:
        case PlaceTile(name, cell):
            held = HeldTile(name, None if view.in_setup else view.open_tiles.index(name))
            if table.hand.thing == held and ghost and ghost.cell == cell and ghost.action != action:
                return "rotate", None
            start = f"tile:{held.slot}"
        case Build(kind, cell):
            held, start = HeldStructure(kind), f"supply:{kind}"
        case PlaceMarker(value) if view.bonus_cell:
            markers = marker_places(table, view.current_player)
            held = next(each for each, _, in_hand in markers if in_hand and each.value == value)
            start, cell = f"marker:{held.place}", view.bonus_cell
        case Abandon(cell):
            return f"cell:{cell_name(cell)}" if table.hand.thing == EmptyHand() else "abandon", None
        case Score():
            key = f"set:{[offer for offer, _ in table.choices.offers].index(action)}"
            return key if table.place(key) else "more sets", None
        case _:
            return "end", None
    target = f"cell:{cell_name(cell)}"
    return (target, None) if table.hand.thing == held else (start, target)


def draw_carried(canvas: Canvas, table: "EletrikaTable", action: Hashable, at: Vector2) -> None:
    """It melts into a plan's ghosts as it gets there, so as not to hide them."""
    cell = getattr(action, "cell", None) if table.plan else None
    distance = table.camera.on_map(at).distance_to(centre_of(cell)) if cell else math.inf
    with canvas.faded(min(1, distance / CELL_SIZE.x)):
        _draw_piece(canvas, table, action, at)


def _draw_piece(canvas: Canvas, table: "EletrikaTable", action: Hashable, at: Vector2) -> None:
    match action:
        case PlaceTile(name, _, rotation):
            canvas.show(tile(rotated(table.view.tile_edges[name], rotation), False), at, table.camera.scale)
        case Build(kind):
            canvas.show(structure(kind, False, False), at, table.camera.scale)
        case PlaceMarker(value):
            canvas.show(marker(table.seat.colour, value), at, table.camera.scale)
