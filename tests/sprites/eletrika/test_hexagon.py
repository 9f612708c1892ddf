import pytest

from sprites.eletrika.hexagon import cell_at, centre_of, corners

NEIGHBOURS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]


@pytest.mark.parametrize("cell", [(0, 0), (3, -1), (-4, 7), (-12, -9)])
def test_a_cell_reaches_from_its_centre_to_its_corners(cell):
    for offset in [(0, 0), *corners(0.99)]:
        assert cell_at(centre_of(cell) + offset) == cell


@pytest.mark.parametrize("edge", range(6))
def test_beyond_each_edge_lies_the_neighbour_that_the_rules_put_there(edge):
    outline = corners(1.01)
    assert cell_at(outline[edge].lerp(outline[(edge + 1) % 6], 0.5)) == NEIGHBOURS[edge]
