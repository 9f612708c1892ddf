"""The tilesets for Tiled. Terrain is seen from above, as regular hexagons, so that it can be turned."""

from collections.abc import Sequence
from pathlib import Path

import pygame as pg
from pygame import Vector2

from game import catalog
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.components import Components
from game.eletrika.setup.maps.geometry import Grid
from game.eletrika.setup.maps.palette import COLUMNS, CUSTOM_NAME, SHIPPED_NAME, SOURCE_NAME, palette_of
from game.eletrika.setup.maps.writing import write_map, write_tilesets
from game.play.seats import COLOURS
from sprites.eletrika.hexagon import RADIUS, TILT, Edges, flat_corner
from sprites.eletrika.pieces.structures import structure
from sprites.eletrika.pieces.tokens import marker, pawn
from sprites.eletrika.terrain.plot import Plot
from sprites.eletrika.terrain.tiles import top_face
from sprites.paint.colour import WHITE
from sprites.paint.pen import Pen
from sprites.paint.surfaces import MASK, clear, put, scaled

SIZE = Vector2(Grid().width, Grid().height)
ZOOM = SIZE.y / (2 * RADIUS)
FINENESS = 2  # painted this many times larger, and then shrunk
SHADE_STEP = 12  # colours are rounded to this, which halves the files

NOTE = (
    "Paint terrain on the Terrain layer: Z turns the brush. Keep one Source, and let water meet water. "
    "Put structures and markers on the Pieces layer with Insert Tile (T), or leave it empty for a landscape. "
    "Save, and drop the file on Megawatt's window."
)


def write_tileset(folder: Path, custom: Components | None) -> None:
    """Both tilesets, their pictures, and a template unless the folder has one."""
    box = custom or Components.model_validate(catalog.shipped_components(SHIPPED_NAME))
    # Under another name, a custom tileset that gets lost is never replaced by ours.
    palette = palette_of(box, CUSTOM_NAME if custom else SHIPPED_NAME)
    folder.mkdir(parents=True, exist_ok=True)
    write_tilesets(folder, palette)
    terrain = [flat_tile(edges, name == SOURCE_NAME) for name, edges in palette.terrain.items()]
    _save_sheet(terrain, folder / f"{palette.terrain_name}.png")
    _save_sheet([piece_picture(piece) for piece in palette.pieces], folder / f"{palette.pieces_name}.png")
    if not (template := folder / "template.tmx").exists():
        write_map(template, {"round": 0}, box, tilesets=folder / palette.name, margin=6, note=NOTE)


def flat_tile(edges: Edges, is_source: bool = False) -> pg.Surface:
    zoom = ZOOM * FINENESS
    plot, tile = Plot(zoom, edges, is_source), clear(SIZE * FINENESS)
    ground, middle = top_face(plot), SIZE * FINENESS / 2
    put(tile, scaled(ground, (ground.width, round(ground.height / TILT))), middle)
    for feet, thing in sorted(plot.standing, key=lambda placed: placed[0].y):
        # Centred on its place, since a tree that leant north would lean over another edge once turned.
        lean = thing.sprite.get_bounding_rect().centery - thing.sprite.height / 2
        put(tile, thing.sprite, middle + Vector2(feet.x, feet.y / TILT) * zoom - (0, lean))
    outline = Pen(SIZE / ZOOM, zoom, WHITE)
    outline.polygon(WHITE, [flat_corner(corner) for corner in range(6)], rounding=0.5)
    mask = clear(tile.size)
    put(mask, outline.done(), middle)
    tile.blit(mask, special_flags=MASK)
    return scaled(tile, (int(SIZE.x), int(SIZE.y)))


def piece_picture(piece: Structure | Marker) -> pg.Surface:
    picture, middle = clear(SIZE), SIZE / 2
    if isinstance(piece, Marker):
        put(picture, marker(COLOURS[piece.owner], piece.value).paint(0.8), middle)
        return picture
    put(picture, structure(piece.kind).paint(0.6), middle + Vector2(0, 20))
    if piece.owner is not None:
        put(picture, pawn(COLOURS[piece.owner], piece.lying).paint(0.7), middle + Vector2(-16, 34))
    return picture


def _save_sheet(pictures: Sequence[pg.Surface], path: Path) -> None:
    sheet = pg.Surface((COLUMNS * SIZE.x, -(-len(pictures) // COLUMNS) * SIZE.y), pg.SRCALPHA)
    for number, picture in enumerate(pictures):
        sheet.blit(picture, (number % COLUMNS * SIZE.x, number // COLUMNS * SIZE.y))
    rounding = bytes(min(255, round(level / SHADE_STEP) * SHADE_STEP) for level in range(255)) + b"\xff"
    pixels = pg.image.tobytes(sheet, "RGBA").translate(rounding)
    with path.open("wb") as file:
        pg.image.save(pg.image.frombytes(pixels, sheet.size, "RGBA"), file, path.name)
