"""The grid of tiles, whose edges are painted with a brush."""

from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

import pygame as pg
from pygame import FRect, Vector2

from game.core.problems import Trail
from game.editing.edits import found_at, without
from game.eletrika.components import EDGES, MOST_TILES
from game.eletrika.grid import SIDES
from scenes.editing.dials import Dial, Fault, Form, dial_widgets
from scenes.editing.tools import Page
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Button, Caption, Grip, Look, Option, Widget, pager
from sprites.eletrika.hexagon import beside_edge, tilted
from sprites.eletrika.table.marks import edge_glow, empty_slot
from sprites.eletrika.terrain.tiles import tile
from sprites.render.canvas import Canvas
from sprites.ui import panels, theme
from sprites.ui.panels import draw_panel
from sprites.ui.text import Style, write

ACROSS, DOWN = 6, 3
A_PAGE = ACROSS * DOWN
SOURCE = ""  # stands among the tiles' ids
MEADOW = ("field",) * SIDES
ZONE = 60, 50


@dataclass(kw_only=True)
class Brush(Option):
    edge: str

    def draw_face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        sample = (self.edge, "field", "field") * 2 if self.edge == "river" else (self.edge,) * SIDES
        canvas.show(tile(sample), (rect.left + 42, rect.centery - 2), 0.34)
        write(canvas, self.label, part(rect, 82, 4, -6, -4), Style(theme.BODY, ink, theme.HEAVY))


@dataclass(kw_only=True)
class EdgeZone(Grip):
    edge: int
    middle: Vector2  # of its tile

    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hovered or look.ringed:
            canvas.show(edge_glow(self.edge, theme.MINT), self.middle)


class TilesPage(Page):
    """The Source comes first. Last comes a blank, which joins the box when it is painted or counted."""

    def __init__(self, form: Form) -> None:
        super().__init__(form)
        self.brush, self.page = "river", 0
        self._stroke: tuple[str, str] | None = None  # the tile that the mouse is down on, and what it paints

    def has(self, trail: Trail) -> bool:
        return trail[0] in ("tiles", "source")

    def show(self, trail: Trail) -> None:
        names = self._names()
        self.page = names.index(trail[1]) // A_PAGE if trail[1:] and trail[1] in names else 0

    # The data.

    @property
    def _tiles(self) -> dict[str, Any]:
        tiles = self.form.data.get("tiles")
        return tiles if isinstance(tiles, dict) else {}

    def _names(self) -> list[str]:
        tiles = self._tiles
        return [SOURCE, *tiles, next(name for number in count(1) if (name := f"N{number:02}") not in tiles)]

    def _edges(self, name: str) -> tuple[str, ...]:
        """What cannot be read is shown as field, until it is painted."""
        found = self.form.data.get("source") if name == SOURCE else found_at(self._tiles, (name, "edges"))
        edges = [*found, *MEADOW][:SIDES] if isinstance(found, list) else MEADOW
        return tuple(edge if edge in EDGES else "field" for edge in edges)

    def _count(self, name: str) -> int:
        found = found_at(self._tiles, (name, "count"), int(name in self._tiles))
        return found if type(found) is int else 1

    def _set(self, name: str, edges: tuple[str, ...], number: int, *, goes_on: bool = False) -> None:
        trail, value = (
            (("source",), [*edges])
            if name == SOURCE
            else (("tiles", name), {"edges": [*edges], "count": number})
        )
        self.form.set(trail, value, goes_on=goes_on)

    def _begin_stroke(self, name: str, edge: int) -> None:
        word = "field" if self._edges(name)[edge] == self.brush else self.brush
        self._stroke = None if self.form.ui.by_keyboard else (name, word)
        self._paint(name, edge, word, goes_on=False)

    def _paint(self, name: str, edge: int, word: str, *, goes_on: bool) -> None:
        edges = self._edges(name)
        if edges[edge] != word or not goes_on:
            self._set(
                name, (*edges[:edge], word, *edges[edge + 1 :]), max(1, self._count(name)), goes_on=goes_on
            )

    def _recount(self, name: str, by: int) -> None:
        if (number := min(MOST_TILES, self._count(name) + by)) > 0:
            self._set(name, self._edges(name), number)
        else:
            self.form.set(("tiles",), without(self._tiles, (name,)))

    def handle(self, event: pg.Event, room: FRect) -> None:
        if event.type == pg.MOUSEMOTION and self._stroke and event.buttons[0]:
            name, word = self._stroke
            cell = self._cells(room).get(name)
            for zone in self._zones(name, cell) if cell else ():
                if zone.rect.collidepoint(event.pos):
                    self._paint(name, zone.edge, word, goes_on=True)
        elif event.type in (pg.MOUSEMOTION, pg.MOUSEBUTTONUP, pg.KEYDOWN):
            self._stroke = None

    # On screen.

    def _cells(self, room: FRect) -> dict[str, FRect]:
        names = self._names()
        self.page = min(self.page, (len(names) - 1) // A_PAGE)
        grid = [cell for row in rows(part(room, 0, 88, 0, -66), DOWN) for cell in columns(row, ACROSS)]
        return dict(zip(names[self.page * A_PAGE :], grid, strict=False))

    def _zones(self, name: str, cell: FRect) -> list[EdgeZone]:
        middle = _middle(cell)
        return [
            EdgeZone(
                f"edge:{name}:{edge}",
                around(middle + tilted(beside_edge(edge, inward=20)), ZONE),
                partial(self._begin_stroke, name, edge),
                edge=edge,
                middle=middle,
                sound="click",
            )
            for edge in range(SIDES)
        ]

    def widgets(self, room: FRect) -> list[Widget]:
        form, words = self.form, self.form.ui.words
        widgets: list[Widget] = [
            Brush(
                f"brush:{edge}",
                place,
                partial(setattr, self, "brush", edge),
                edge=edge,
                label=words(f"eletrika.edge.{edge}").capitalize(),
                chosen=edge == self.brush,
                tip=form.say("brush_tip"),
                shortcut=pg.K_1 + number,
            )
            for number, (edge, place) in enumerate(
                zip(EDGES, columns(part(room, 0, 0, 0, 76), len(EDGES)), strict=True)
            )
        ]
        for name, cell in self._cells(room).items():
            if form.is_faulty(("source",) if name == SOURCE else ("tiles", name)) and not any(
                each.path == ("tiles",) for each in form.problems
            ):
                widgets.append(Fault(f"fault:{name}", cell))
            widgets += self._zones(name, cell)
            if name != SOURCE:
                counter = Dial(f"count:{name}", "", f"× {self._count(name)}", partial(self._recount, name))
                widgets += dial_widgets(counter, part(cell, 24, -50, -24, 42))
        foot, pages = part(room, 0, -54, 0, 0), -(-len(self._names()) // A_PAGE)
        total = form.say("tile_count", count=sum(map(self._count, self._tiles)))
        return [
            *widgets,
            *pager(
                around(foot.center, (340, 54)),
                self.page,
                pages,
                partial(setattr, self, "page"),
                words,
                theme.INK,
            ),
            Button(
                "clear",
                part(foot, 0, 0, 380, 0),
                partial(form.set, ("tiles",), {}),
                label=form.say("clear"),
                sign="erase",
                tip=form.say("clear_tip"),
            ),
            Caption(
                "total",
                part(foot, -400, 0, 0, 0),
                words=total,
                style=Style(theme.LARGE, theme.INK, theme.HEAVY, "right"),
            ),
        ]

    def draw(self, canvas: Canvas, room: FRect) -> None:
        for name, cell in self._cells(room).items():
            is_blank = name != SOURCE and name not in self._tiles
            draw_panel(canvas, cell, panels.DARK)
            canvas.show(
                tile(self._edges(name), name == SOURCE), _middle(cell), opacity=0.35 if is_blank else 1
            )
            if is_blank:
                canvas.show(empty_slot(), _middle(cell))
            label = (
                self.form.say("source") if name == SOURCE else self.form.say("blank") if is_blank else name
            )
            write(
                canvas, label, part(cell, 8, 4, -8, 28), Style(theme.SMALL, theme.MIST, theme.HEAVY, "centre")
            )
        counters = (
            part(cell, 70, -50, -70, 42) for name, cell in self._cells(room).items() if name != SOURCE
        )
        for counter in counters:
            draw_panel(canvas, counter, panels.PAPER._replace(edge=None), 8)


def _middle(cell: FRect) -> Vector2:
    return Vector2(cell.centerx, cell.top + 114)
