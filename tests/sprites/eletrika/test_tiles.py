import random

import pygame as pg
import pytest

from sprites.eletrika.hexagon import APOTHEM, TILT, beside_edge, cell_at
from sprites.eletrika.terrain.depths import Depths
from sprites.eletrika.terrain.tiles import building_spot, tile

KINDS = ["field", "river", "lake", "yellow", "pink", "green"]


def any_tile(rng, edge, kind):
    return tuple(kind if index == edge else rng.choice(KINDS) for index in range(6))


def depths_of(edges):
    return Depths(edges, source=False, rng=random.Random(str(edges)))


@pytest.mark.parametrize("kind", ["field", "river", "lake"])
@pytest.mark.parametrize("edge", range(3))
def test_shores_meet_at_a_seam_whatever_else_is_on_the_two_tiles(kind, edge):
    rng = random.Random(f"{kind} {edge}")
    for _ in range(4):
        here, there = depths_of(any_tile(rng, edge, kind)), depths_of(any_tile(rng, edge + 3, kind))
        assert (here.offshore(beside_edge(edge)) > 0) == (kind != "field")
        for along in range(-52, 53, 4):
            facing = there.offshore(beside_edge(edge + 3, -along))
            assert here.offshore(beside_edge(edge, along)) == pytest.approx(facing, abs=2)


@pytest.mark.parametrize("source", [False, True])
@pytest.mark.parametrize(
    "edges", [*((kind,) * 6 for kind in KINDS), ("lake", "river") * 3, ("lake",) * 5 + ("pink",)]
)
def test_tiles_that_are_not_in_the_box_can_be_painted(edges, source):
    picture = tile(edges, source).paint(1)
    assert picture.get_at(picture.get_rect().center).a > 250
    assert cell_at(building_spot(edges)) == (0, 0)


@pytest.mark.parametrize("forest", ["yellow", "pink", "green"])
def test_no_tree_reaches_under_the_neighbour_on_the_right(forest):
    picture = tile((forest,) * 6).paint(1)
    assert picture.get_bounding_rect(200).right - picture.width / 2 <= APOTHEM + 2


def test_a_tile_looks_the_same_whatever_was_painted_before_it():
    edges = ("river", "yellow", "river", "lake", "lake", "field")
    first = pg.image.tobytes(tile(edges).paint(1), "RGBA")
    tile(edges[::-1]).paint(1)
    assert pg.image.tobytes(tile(edges).paint(1), "RGBA") == first


def test_a_structure_steps_aside_from_a_straight_river():
    edges = ("river", "field", "field", "river", "field", "field")
    x, y = building_spot(edges)
    assert depths_of(edges).offshore((x, y / TILT)) < 0
