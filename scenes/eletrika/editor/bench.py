"""Setting up a position of Eletrika."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import pygame as pg
from pygame import FRect, Vector2

from game.core.problems import Problem
from game.core.words import Phrase
from game.editing.editing import Data
from game.editing.edits import found_at, put, without
from game.eletrika.board.terrain import Edges, Terrain, is_dry
from game.eletrika.components import KINDS, WATERS, Components
from game.eletrika.grid import SIDES, SOURCE, Cell, cell_name, neighbours, parse_cell, rotated
from game.eletrika.setup.editing import structure_text, tile_text
from game.eletrika.setup.position import BuiltStructure, LaidTile
from game.play.seats import COLOURS
from scenes.editing.dials import Dial, Form
from scenes.editing.pieces import Stocked
from scenes.editing.tools import Bench, Tool
from scenes.eletrika.draw import landscape
from scenes.eletrika.model.model import EletrikaModel
from scenes.ui.boxes import around, columns, part, rows
from scenes.ui.widgets import Option, Widget, pager
from sprites.eletrika.hexagon import cell_at, centre_of
from sprites.eletrika.pieces.structures import structure_icon
from sprites.eletrika.pieces.tokens import marker
from sprites.eletrika.terrain.tiles import tile
from sprites.render.canvas import Canvas
from sprites.render.picture import Picture
from sprites.ui import theme

TILES_ACROSS, MOST_MARKERS_SHOWN = 4, 5
TILE_ROOM = 196  # the height of a tile, with its side and shadow
A_PAGE = TILES_ACROSS**2
SORTS = "all", "dry", *WATERS  # of tiles
STACKS = "reserve", "pile"
AT_A_CELL = "mismatch", "short_circuit", "none_left", "no_site", "no_marker"  # problems that name coordinates


@dataclass(frozen=True)
class Fresh:
    """From the box: a tile's id, a kind of structure, or a marker's value, for that field of a position."""

    field: str
    what: Any


@dataclass(frozen=True)
class Laid:
    field: str
    cell: str

    def __str__(self) -> str:
        return f"{self.field}:{self.cell}"


class EletrikaBench(Bench):
    model: EletrikaModel
    box: Components

    def __init__(self, form: Form, box: Components) -> None:
        super().__init__(form, box)
        self.sort, self.page = SORTS[0], 0

    def in_plain_words(self, problem: Problem) -> Phrase:
        """The cell has a red ring, so the words need not say where it is."""
        name = problem.phrase.key.rpartition(".")[2]
        if name not in AT_A_CELL:
            return problem.phrase
        return Phrase(f"eletrika_editing.problem.{name}", **problem.phrase.values)

    # The stock.

    def stock(self, room: FRect, take: Callable[[Hashable, FRect], None]) -> list[Widget]:
        words, laid = self.form.ui.words, {found.tile for _, found in self._tiles()}
        names = [name for name, edges in self.box.tiles.items() if _is_of(self.sort, edges)]
        pages = -(-len(names) // A_PAGE)
        kinds, values = part(room, 0, 0, 0, 104), part(room, 0, 112, 0, 70)
        grid = rows(part(room, 0, 256, 0, -62), TILES_ACROSS, 6)
        cells = (cell for row in grid for cell in columns(row, TILES_ACROSS, 6))
        markers = sorted({*self.box.markers})[:MOST_MARKERS_SHOWN]
        shelf = [
            *(
                (Fresh("structures", kind), place, words(f"eletrika.structure.{kind}"))
                for kind, place in zip(KINDS, columns(kinds, len(KINDS), 6), strict=True)
            ),
            *(
                (Fresh("markers", value), place, words("eletrika_table.ghost.marker", count=value))
                for value, place in zip(markers, columns(values, MOST_MARKERS_SHOWN, 6), strict=False)
            ),
            *(
                (Fresh("tiles", name), place, name)
                for name, place in zip(names[self.page * A_PAGE :], cells, strict=False)
            ),
        ]
        scales = {"structures": 0.86, "markers": 1, "tiles": round(min(0.68, grid[0].height / TILE_ROOM), 2)}
        return [
            *(
                Stocked(
                    f"stock:{piece.what}",
                    place,
                    partial(take, piece, place),
                    picture=self._picture(piece),
                    scale=scales[piece.field],
                    is_used=piece.what in laid,
                    tip=tip,
                )
                for piece, place, tip in shelf
            ),
            *self._sorts(part(room, 0, 196, 0, 50)),
            *pager(
                part(room, 90, -54, -90, 0),
                self.page,
                pages,
                partial(setattr, self, "page"),
                words,
                theme.INK,
            ),
        ]

    def _sorts(self, row: FRect) -> Iterator[Widget]:
        def choose(sort: str) -> None:
            self.sort, self.page = sort, 0

        for sort, place in zip(SORTS, columns(row, len(SORTS), 4), strict=True):
            label = self.form.say(f"sort.{sort}")
            yield Option(
                f"sort:{sort}", place, partial(choose, sort), label=label, size=24, chosen=sort == self.sort
            )

    def _picture(self, piece: Hashable) -> Picture:
        if isinstance(piece, Laid) and piece.field == "source":
            return tile(rotated(self.box.source, self.position.get("source_rotation", 0)), True)
        field, value = self._value(piece)
        if field == "tiles":
            return tile(self._face(LaidTile.model_validate(value)), False)
        if field == "markers":
            return marker(COLOURS[value["owner"] % len(COLOURS)], value["value"])
        return structure_icon(BuiltStructure.model_validate(value).kind)

    def _value(self, piece: Hashable) -> tuple[str, Any]:
        """As a position writes it."""
        if isinstance(piece, Laid):
            return piece.field, self.position[piece.field][piece.cell]
        assert isinstance(piece, Fresh)
        fresh = {
            "structures": {"kind": piece.what, "owner": self.seat},
            "markers": {"owner": self.seat, "value": piece.what},
        }
        return piece.field, fresh.get(piece.field, f"{piece.what} 0")

    def _face(self, laid: LaidTile) -> tuple[str, ...]:
        return rotated(laid.edges or self.box.tiles.get(str(laid.tile), ("field",) * SIDES), laid.rotation)

    def _tiles(self) -> Iterator[tuple[str, LaidTile]]:
        return (
            (cell, LaidTile.model_validate(laid)) for cell, laid in self.position.get("tiles", {}).items()
        )

    # The table.

    def _rect(self, cell: Cell, size: tuple[float, float] = (150, 112), lift: float = 0) -> FRect:
        camera = self.model.camera
        return around(camera.on_screen(centre_of(cell) - Vector2(0, lift)), Vector2(size) * camera.scale)

    def pieces(self) -> Mapping[Hashable, FRect]:
        found: dict[Hashable, FRect] = {Laid("source", cell_name(SOURCE)): self._rect(SOURCE)}
        for field, size, lift in (
            ("tiles", (176, 118), 0),
            ("markers", (64, 56), 0),
            ("structures", (84, 96), 22),
        ):
            found |= {
                Laid(field, cell): self._rect(parse_cell(cell), size, lift)
                for cell in self.position.get(field, ())
            }
        return found

    def places(self, piece: Hashable = None) -> Mapping[str, FRect]:
        field = piece.field if isinstance(piece, Fresh | Laid) else None
        tiles = self.model.view.tiles
        cells = dict.fromkeys([*tiles, *(near for cell in tiles for near in neighbours(cell))])
        on_map = {
            f"cell:{cell_name(cell)}": self._rect(cell) for cell in cells if field is None or cell != SOURCE
        }
        is_named = field == "tiles" and isinstance(self._value(piece)[1], str)
        slots = range(len(self.model.view.open_tiles) if is_named or field is None else 0)
        return (
            {}
            if field == "source"
            else on_map | {f"tile:{slot}": self.model.layout.slot_rect(slot) for slot in slots}
        )

    def place_at(self, point: Vector2, piece: Hashable = None) -> str | None:
        """Any cell in sight, near the others or not."""
        if not self.model.layout.open_table.collidepoint(point) or (
            isinstance(piece, Laid) and piece.field == "source"
        ):
            return super().place_at(point, piece)
        cell = cell_at(self.model.camera.on_map(point))
        return None if piece and cell == SOURCE else f"cell:{cell_name(cell)}"

    def place_of(self, piece: Hashable) -> str | None:
        return f"cell:{piece.cell}" if isinstance(piece, Laid) else None

    def put(self, piece: Hashable, place: str) -> tuple[Data, Hashable]:
        (field, value), position = self._value(piece), self.without(piece)
        kind, _, where = place.partition(":")
        if field != "tiles":
            position = without(position, ("markers" if field == "structures" else "structures", where))
            return put(position, (field, where), value), Laid(field, where)
        laid = LaidTile.model_validate(value)
        position = _taken_out(position, laid.tile)
        if kind == "tile":
            row = [
                None if each == laid.tile else each
                for each in position.get("open", self.model.view.open_tiles)
            ]
            return put({**position, "open": row}, ("open", int(where)), laid.tile), None
        fitted = self._fitted(laid, parse_cell(where), piece)
        return put(position, (field, where), tile_text(fitted)), Laid(field, where)

    def _fitted(self, laid: LaidTile, cell: Cell, piece: Hashable) -> LaidTile:
        """Turned on to the first way that fits, if any does."""
        left = parse_cell(piece.cell) if isinstance(piece, Laid) else cell
        terrain = Terrain.of(
            {at: edges for at, edges in self.model.view.tiles.items() if at not in (cell, left)}
        )
        turns = (laid.model_copy(update={"rotation": (laid.rotation + by) % SIDES}) for by in range(SIDES))
        return next((turned for turned in turns if not terrain.mismatches(cell, self._face(turned))), laid)

    def without(self, piece: Hashable) -> Data:
        return (
            dict(without(self.position, (piece.field, piece.cell)))
            if isinstance(piece, Laid)
            else self.position
        )

    def tools(self, piece: Hashable) -> Sequence[Tool]:
        assert isinstance(piece, Laid)
        position, trail = self.position, (piece.field, piece.cell)
        value = found_at(position, trail)
        if piece.field == "source":
            rotation = (position.get("source_rotation", 0) + 1) % SIDES
            return [Tool("turn", "rotate", {**position, "source_rotation": rotation}, pg.K_r)]
        if piece.field == "tiles":
            laid = LaidTile.model_validate(value)
            turned = tile_text(laid.model_copy(update={"rotation": (laid.rotation + 1) % SIDES}))
            return [Tool("turn", "rotate", put(position, trail, turned), pg.K_r)]
        if piece.field == "markers":
            owner = (value["owner"] + 1) % self.model.view.players
            return [Tool("owner", "person", put(position, (*trail, "owner"), owner), pg.K_o)]
        return [*self._structure_tools(BuiltStructure.model_validate(value), piece.cell)]

    def _structure_tools(self, built: BuiltStructure, cell: str) -> Iterator[Tool]:
        def changed(**fields: object) -> Data:
            text = structure_text(built.model_copy(update=fields))
            return dict(put(self.position, ("structures", cell), text))

        following = 0 if built.owner is None else built.owner + 1
        owner = following if following < self.model.view.players else None
        yield Tool("owner", "person", changed(owner=owner), pg.K_o)
        if built.owner is not None:
            pawns = None if built.pawns else self.box.bonus_build_pawns
            yield Tool("one_pawn" if built.pawns else "two_pawns", "person", changed(pawns=pawns), pg.K_p)
            yield Tool("stand" if built.lying else "lie", "bolt", changed(lying=not built.lying), pg.K_l)

    # The numbers.

    def dials(self, players: int) -> Sequence[Dial]:
        form, position, bonus = self.form, self.position, self.model.view.bonus
        scores, last = [*position.get("scores", ()), *[0] * players][:players], position.get("last_round")

        def score(seat: int, by: int) -> None:
            form.set(("scores",), put(scores, (seat,), max(0, scores[seat] + by)))

        def end(by: int) -> None:
            first = max(1, position.get("round", 1))
            new = first if last is None and by > 0 else (last or 0) + by
            open_ended = without(without(position, ("last_round",)), ("pile",))
            form.set(
                (), {**without(position, ("reserve",)), "last_round": new} if new >= first else open_ended
            )

        def demand(place: int, by: int) -> None:
            form.set(("bonus",), [*bonus[:place], *bonus[place:][by:], *bonus[place:][:by]])

        row = (
            Dial(
                f"demand.{place}",
                form.say("next_in_demand" if place else "demand"),
                form.ui.words(f"eletrika.structure.{kind}"),
                partial(demand, place),
                is_wide=True,
            )
            for place, kind in enumerate(bonus[:-1])
        )
        return [
            form.number(form.say("round"), ("round",), 0, 999, usual=1),
            Dial("last_round", form.say("last_round"), str(last or "–"), end),
            *row,
            *(
                Dial(
                    f"scores.{seat}",
                    form.say("score", number=seat + 1),
                    str(scores[seat]),
                    partial(score, seat),
                )
                for seat in range(players)
            ),
        ]

    def for_fewer(self, players: int) -> Data:
        position = self.position

        def is_gone(value: Any) -> bool:
            return isinstance(value, dict) and value["owner"] >= players

        changes = {
            "structures": {
                cell: value["kind"] if is_gone(value) else value
                for cell, value in position.get("structures", {}).items()
            },
            "markers": {
                cell: value for cell, value in position.get("markers", {}).items() if not is_gone(value)
            },
            "scores": [*position.get("scores", ()), *[0] * players][:players],
            "current_player": position.get("current_player", 0) % players,
        }
        return {key: changes.get(key, value) for key, value in position.items()}

    # Drawing.

    def draw_piece(self, canvas: Canvas, piece: Hashable, at: Vector2) -> None:
        canvas.show(self._picture(piece), at, max(0.7, self.model.camera.scale), 0.9)

    def draw_faults(self, canvas: Canvas) -> None:
        """The table leaves such a piece out, so it is drawn here."""
        cells = {
            str(each.path[1])
            for each in self.form.problems
            if each.path[1:] and each.path[0] in ("tiles", "structures", "markers")
        }
        with canvas.clipped(self.model.layout.vault):
            for piece in self.pieces() if cells else ():
                if isinstance(piece, Laid) and piece.cell in cells:
                    landscape.show(
                        canvas, self.model, self._picture(piece), centre_of(parse_cell(piece.cell))
                    )
            landscape.draw_rings(canvas, self.model, map(parse_cell, cells), theme.REFUSAL)


def _is_of(sort: str, edges: Edges) -> bool:
    return is_dry(edges) if sort == "dry" else sort == "all" or sort in edges


def _taken_out(position: Data, name: str | None) -> Data:
    """From wherever else the position has that tile."""
    if name is None:
        return position
    changes = {
        "tiles": {
            cell: laid
            for cell, laid in position.get("tiles", {}).items()
            if LaidTile.model_validate(laid).tile != name
        },
        "open": [None if each == name else each for each in position.get("open", ())],
        **{stack: [each for each in position.get(stack, ()) if each != name] for stack in STACKS},
    }
    return {key: changes.get(key, value) for key, value in position.items()}
