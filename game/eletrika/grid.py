"""Pointy-top hexagons in axial coordinates. Edges run clockwise from east."""

import re
from collections.abc import Container, Sequence
from functools import cache
from typing import TypeVar

from game.core.errors import BadInput, quoted
from game.core.problems import fault

T = TypeVar("T")

Cell = tuple[int, int]

SOURCE: Cell = (0, 0)
STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
SIDES = len(STEPS)


@cache
def neighbours(cell: Cell) -> tuple[Cell, ...]:
    """The cell beyond each edge."""
    q, r = cell
    return tuple((q + dq, r + dr) for dq, dr in STEPS)


def opposite(edge: int) -> int:
    return (edge + SIDES // 2) % SIDES


def rotated(edges: Sequence[T], rotation: int) -> tuple[T, ...]:
    return tuple(edges[(edge - rotation) % SIDES] for edge in range(SIDES))


def touching_pair(cell: Cell, among: Container[Cell]) -> tuple[Cell, Cell] | None:
    """Two of the cell's neighbours that also touch each other, if there are any."""
    around = neighbours(cell)
    before = around[-1] if around[-1] in among else None
    for neighbour in around:
        if neighbour not in among:
            before = None
        elif before:
            return before, neighbour
        else:
            before = neighbour
    return None


def cell_name(cell: Cell) -> str:
    return f"{cell[0]},{cell[1]}"


def parse_cell(name: str) -> Cell:
    if not (found := re.fullmatch(r"(-?[0-9]{1,6}),(-?[0-9]{1,6})", name)):
        raise BadInput(fault("eletrika.not_a_cell", found=quoted(name)))
    return int(found[1]), int(found[2])
