import math
from itertools import combinations, pairwise

import pygame as pg
import pytest

from sprites.gizmos.emblem import COVER_SIZE, cover
from sprites.gizmos.icons import ICONS, icon
from sprites.gizmos.pieces.spheres import SPHERE_RADIUS
from sprites.gizmos.table.dispenser import MOUTH, roll, row_place, row_scale
from sprites.gizmos.table.ring import RING_RADIUS, ring_layout


@pytest.mark.parametrize("capacity", [*range(31), 52, 120])
def test_spheres_in_a_ring_touch_neither_each_other_nor_the_hub_nor_the_rim(capacity):
    layout = ring_layout(capacity)
    radius = SPHERE_RADIUS * layout.sphere_scale
    assert len(layout.sockets) == capacity
    assert all(math.dist(*pair) > 2 * radius for pair in combinations(layout.sockets, 2))
    assert all(
        layout.hub_radius + radius < math.hypot(*place) < RING_RADIUS - radius for place in layout.sockets
    )


@pytest.mark.parametrize("row_size", [1, 6, 12])
def test_a_sphere_rolls_smoothly_from_the_mouth_to_its_place(row_size):
    for index in range(row_size):
        route = [roll(step / 100, index, row_size)[0] for step in range(101)]
        assert route[0] == MOUTH
        assert route[-1].distance_to(row_place(index, row_size)) < 0.01
        assert roll(1, index, row_size)[1] == row_scale(row_size)
        assert max(start.distance_to(end) for start, end in pairwise(route)) < 8


@pytest.mark.parametrize("name", ICONS)
def test_an_icon_is_not_cut_off(name):
    surface = icon(name).paint(4)
    drawn = surface.get_bounding_rect(64)
    assert drawn and surface.get_rect().inflate(-2, -2).contains(drawn)


def test_the_cover_is_opaque():
    assert pg.mask.from_surface(cover().paint(1), 254).count() == math.prod(COVER_SIZE)
