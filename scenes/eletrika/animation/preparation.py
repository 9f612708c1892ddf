"""Having the slow pictures painted before a move calls for them."""

import math
from collections.abc import Iterator

from game.eletrika.components import KINDS
from game.eletrika.grid import SIDES, rotated
from game.play.messages import SeenStep
from scenes.eletrika.model.model import EletrikaModel
from scenes.eletrika.model.unseen import TILE_SCALE, pages_of
from sprites.eletrika.pieces.power import pulse, sunburst
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import bonus_tile, flash, pawn, short_circuit
from sprites.eletrika.table.festive import FIREWORK_COLOURS, FIREWORK_FRAMES, dust, firework, ribbon
from sprites.eletrika.table.marks import FOREST_LIGHT, edge_glow, ring, seat_ring, space
from sprites.eletrika.terrain.tiles import tile, tile_stack
from sprites.render.picture import Picture
from sprites.ui import theme


def after_step(model: EletrikaModel, _: SeenStep) -> None:
    model.keep_in_view()
    look_ahead(model)


def look_ahead(model: EletrikaModel) -> None:
    """Each picture is asked for once, unless the zoom has come to need a larger one."""
    view, canvas = model.view, model.ui.canvas
    map_zoom = canvas.zoom * model.camera.scale
    zooms = math.ceil(canvas.zoom), math.ceil(map_zoom)
    is_new_zoom, model.prepared.zooms = zooms != model.prepared.zooms, zooms
    if is_new_zoom:
        canvas.sprite_cache.prepare(_on_the_map(model), map_zoom)
    face_up = {name for name in (view.setup_tile, *view.open_tiles) if name}
    for name in sorted(face_up if is_new_zoom else face_up - model.prepared.tiles):
        turns = (tile(rotated(view.tile_edges[name], turn), False) for turn in range(SIDES))
        canvas.sprite_cache.prepare(turns, map_zoom)
    model.prepared.tiles = face_up
    if is_new_zoom:
        canvas.sprite_cache.prepare(_over_the_map(), canvas.zoom)
        canvas.sprite_cache.prepare(_unseen(model), canvas.zoom * TILE_SCALE)


def _on_the_map(model: EletrikaModel) -> Iterator[Picture]:
    yield from (space(False), space(True), tile_stack(1), dust())
    yield from map(ring, (theme.MINT, theme.CREAM, theme.GOLD))
    yield from (seat_ring(seat.colour) for seat in model.seats)
    yield from (edge_glow(edge, FOREST_LIGHT) for edge in range(SIDES))
    yield from (structure(kind, lit, True) for kind in KINDS for lit in (False, True))
    yield from (structure(kind, False, False) for kind in KINDS)
    yield from (pawn(seat.colour, lying) for seat in model.seats for lying in (False, True))
    yield from (short_circuit(), pulse(), sunburst())


def _unseen(model: EletrikaModel) -> Iterator[Picture]:
    """The first page of the pile's display."""
    for group in pages_of(model.view, model.client.sees_all)[0]:
        yield from (tile(entry.edges, False) for row in group.rows for entry in row)


def _over_the_map() -> Iterator[Picture]:
    yield from (bonus_tile(kind, is_first) for kind in KINDS for is_first in (False, True))
    yield from (flash(), ribbon())
    yield from (firework(colour, frame) for colour in FIREWORK_COLOURS for frame in range(FIREWORK_FRAMES))
