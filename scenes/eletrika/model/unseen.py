"""The tiles that lie face down, as the pile's display lays them out."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple

from game.eletrika.components import FORESTS
from game.eletrika.grid import SIDES, rotated
from game.eletrika.view import EletrikaView
from sprites.eletrika.hexagon import Edges

COLUMNS, ROWS, TILE_SCALE = 10, 6, 0.43
SECONDS_BEFORE_PEEK = 0.25  # so that a pointer on its way to the open tiles opens nothing


@dataclass(frozen=True)
class Pile:
    """The subject of the pile's widget."""


@dataclass
class PileDisplay:
    """Whether the display of unseen tiles shows, and at which page."""

    is_pinned: bool = False
    hovered_for: float = 0
    page: int = 0

    @property
    def is_open(self) -> bool:
        return self.is_pinned or self.hovered_for > SECONDS_BEFORE_PEEK


class Entry(NamedTuple):
    edges: Edges
    alike: int = 1  # how many tiles look like this
    place: int | None = None  # from the top, if that is known


class Group(NamedTuple):
    """The rows of one group that are on one page."""

    name: str
    total: int  # of tiles, on all pages
    rows: list[list[Entry]]


Page = list[Group]


@lru_cache(maxsize=1)
def pages_of(view: EletrikaView, sees_all: bool) -> list[Page]:
    """The display's pages. There is always one, though it may be empty."""
    pages: list[Page] = [[]]
    for name, entries in _in_order(view) if sees_all else _by_water(view):
        total = sum(entry.alike for entry in entries)
        for first in range(0, len(entries), COLUMNS):
            if sum(len(group.rows) for group in pages[-1]) == ROWS:
                pages.append([])
            if not pages[-1] or pages[-1][-1].name != name:
                pages[-1].append(Group(name, total, []))
            pages[-1][-1].rows.append(entries[first : first + COLUMNS])
    return pages


def _in_order(view: EletrikaView) -> Iterator[tuple[str, list[Entry]]]:
    faces = [view.tile_edges[name] for name in view.face_down]
    in_play = view.pile_count + view.reserve_count
    numbered = [Entry(edges, place=place) for place, edges in enumerate(faces[:in_play], 1)]
    yield "pile", numbered[: view.pile_count]
    yield "reserve", numbered[view.pile_count :]
    yield "left_out", [Entry(edges) for edges in faces[in_play:]]


def _by_water(view: EletrikaView) -> Iterator[tuple[str, list[Entry]]]:
    """Water decides where a tile fits, and forest what it is worth, so they are sorted by those."""
    faces = [view.tile_edges[name] for name in view.face_down]
    samples = {_look(edges): edges for edges in faces}
    entries = [Entry(samples[look], alike) for look, alike in Counter(map(_look, faces)).items()]
    entries.sort(key=lambda entry: [-entry.edges.count(forest) for forest in FORESTS])
    for name in ("land", "river", "lake"):
        yield name, [entry for entry in entries if _water_of(entry.edges) == name]


@cache
def _look(edges: Edges) -> Edges:
    """The same for a tile however it is turned."""
    return min(rotated(edges, turn) for turn in range(SIDES))


def _water_of(edges: Edges) -> str:
    return "lake" if "lake" in edges else "river" if "river" in edges else "land"
