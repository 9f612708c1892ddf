"""The tilesets' pictures, and whether Tiled shows with them the board that we read."""

import math
import os
import shutil
import subprocess
from functools import cache

import pygame as pg
import pytest
from pygame import Vector2

from game import catalog
from game.eletrika.grid import SIDES
from game.eletrika.setup.maps.geometry import Grid
from game.eletrika.setup.maps.palette import COLUMNS, SHIPPED, palette_of
from game.eletrika.setup.maps.reading import MapReader
from game.eletrika.setup.maps.writing import write_tilesets
from sprites.eletrika.tileset import SIZE, piece_picture, write_tileset

BOX = catalog.shipped_components("eletrika")
needs_tiled = pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")


def rasterized(path, out, *options):
    command = ["tmxrasterizer", *options, path, out]
    subprocess.run(
        command, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}, check=True, capture_output=True
    )
    return pg.image.load(out)


def edge_colours(picture, centre, edge):
    """Of three patches just inside the edge."""
    places = (centre + Vector2(38, along).rotate(60 * edge) for along in (-14, 0, 14))
    patches = (pg.Rect(place - (3, 3), (7, 7)) for place in places)
    return [level for patch in patches for level in pg.transform.average_color(picture, patch)[:3]]


@cache
def known_edges():
    sheet = pg.image.load(SHIPPED / "eletrika-terrain.png")
    return [
        (
            edge_colours(sheet, SIZE.elementwise() * (number % COLUMNS + 0.5, number // COLUMNS + 0.5), edge),
            word,
        )
        for number, edges in enumerate(palette_of(BOX).terrain.values())
        for edge, word in enumerate(edges)
    ]


def edges_seen(picture, centre):
    def likest(colours):
        return min(known_edges(), key=lambda known: math.dist(known[0], colours))[1]

    return tuple(likest(edge_colours(picture, centre, edge)) for edge in range(SIDES))


def centres(path, cells, stagger):
    board = MapReader(path)
    middles = {cell: Grid(stagger).middle(board.spot(cell)) for cell in cells}
    return {cell: Vector2(middle.real, middle.imag) for cell, middle in middles.items()}


def assert_shown_as_read(path, tiles, stagger, out):
    picture = rasterized(path, out, "--hide-layer", "Pieces")
    assert {cell: edges_seen(picture, at) for cell, at in centres(path, tiles, stagger).items()} == tiles


@needs_tiled
@pytest.mark.parametrize("stagger", ["odd", "even"])
def test_tiled_shows_every_turn_and_flip_as_we_read_it(stagger, draw, opened, tmp_path):
    number = list(palette_of(BOX).terrain).index("T09") + 1  # all 12 of its poses differ
    apart = {f"{2 * (place % 4) + 2},{3 * (place // 4)}": "T09" for place in range(16)}
    flagged = [(f",{number},", f",{number | flags << 28},") for flags in range(1, 16)]
    path = draw({"tiles": apart | {"-2,0": "T14 1"}, "source_rotation": 4}, *flagged, stagger=stagger)
    tiles = dict(catalog.start(opened(path)).view(0).tiles)
    assert len(set(tiles.values())) == 12 + 2
    assert_shown_as_read(path, tiles, stagger, tmp_path / "tiled.png")


@needs_tiled
@pytest.mark.parametrize("path", catalog.landscapes("eletrika"), ids=lambda path: path.stem)
def test_tiled_shows_each_landscape_as_we_read_it(path, opened, tmp_path):
    assert_shown_as_read(path, dict(catalog.start(opened(path)).view(0).tiles), "odd", tmp_path / "tiled.png")


@needs_tiled
@pytest.mark.parametrize("stagger", ["odd", "even"])
def test_tiled_shows_each_piece_where_we_read_it(stagger, board, draw, opened, tmp_path):
    path = draw(board, stagger=stagger)
    view, picture = catalog.start(opened(path)).view(0), rasterized(path, tmp_path / "tiled.png")
    pieces = {**view.structures, **view.markers}
    for cell, centre in centres(path, pieces, stagger).items():
        ours, theirs = piece_picture(pieces[cell]), picture.subsurface(centre - SIZE / 2, SIZE)
        solid = pg.mask.from_surface(ours, 250)
        alike = pg.mask.from_threshold(theirs, "black", (24, 24, 24, 255), ours)
        assert alike.overlap_area(solid, (0, 0)) > 0.95 * solid.count() > 0


def test_the_shipped_tilesets_follow_the_shipped_tiles(tmp_path):
    write_tilesets(tmp_path, palette_of(BOX))
    for name in ("eletrika-terrain.tsx", "eletrika-pieces.tsx"):
        assert (SHIPPED / name).read_text() == (tmp_path / name).read_text(), "run `megawatt tileset` again"


def test_custom_tiles_get_a_tileset_and_a_template_of_their_own(tmp_path):
    edges = ("lake", "pink", "river", "green", "field", "yellow")
    custom = BOX.model_copy(update={"tiles": {"X1": edges}, "source": ("field",) * 6})
    write_tileset(tmp_path, custom)
    number = list(palette_of(custom).terrain).index("X1")
    centre = SIZE.elementwise() * (number % COLUMNS + 0.5, number // COLUMNS + 0.5)
    assert edges_seen(pg.image.load(tmp_path / "custom-terrain.png"), centre) == edges
    drawn = MapReader(tmp_path / "template.tmx")
    assert drawn.position(custom) == {"tiles": {}, "round": 0}
