"""A whole map in one small picture, for choosing where a game starts."""

from functools import cache

import pygame as pg
from pygame import FRect, Vector2

from game.eletrika.grid import SOURCE, Cell
from game.eletrika.view import EletrikaView
from sprites.eletrika.hexagon import Edges, centre_of
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.terrain.tiles import building_spot, tile
from sprites.paint.surfaces import clear, put, scaled
from sprites.render.picture import Picture, slow_picture

TILE_EXTENT = 210, 250
LARGEST_SCALE = 1.7
COARSEST_ZOOM = 0.5  # a tile cannot be painted smaller, so it is shrunk from this


def landscape_of(view: EletrikaView, size: tuple[int, int]) -> Picture:
    built = tuple((cell, each.kind) for cell, each in sorted(view.structures.items()))
    return landscape(size, tuple(sorted(view.tiles.items())), built)


@slow_picture
def landscape(
    zoom: float,
    size: tuple[int, int],
    tiles: tuple[tuple[Cell, Edges], ...],
    built: tuple[tuple[Cell, str], ...],
) -> pg.Surface:
    extents = [FRect(centre_of(cell), (0, 0)).inflate(TILE_EXTENT) for cell, _ in tiles]
    bounds = extents[0].unionall(extents)
    scale = zoom * min(size[0] / bounds.width, size[1] / bounds.height, LARGEST_SCALE)
    sheet, kinds = clear(Vector2(size) * zoom), dict(built)

    @cache
    def painted(picture: Picture) -> pg.Surface:
        fine = picture.paint(fineness := max(scale, COARSEST_ZOOM))
        return scaled(fine, Vector2(fine.size) * scale / fineness)

    def show(picture: Picture, at: Vector2) -> None:
        put(sheet, painted(picture), (at - bounds.center) * scale + sheet.get_rect().center)

    in_rows = sorted(tiles, key=lambda laid: laid[0][::-1])
    for cell, edges in in_rows:
        show(tile(edges, cell == SOURCE), centre_of(cell))
    for cell, edges in in_rows:
        if cell in kinds:
            show(structure(kinds[cell], grounded=True), centre_of(cell) + building_spot(edges))
    return sheet
