"""Each event as movement and sound."""

from collections.abc import Hashable
from functools import partial
from typing import TYPE_CHECKING

from pygame import Vector2

from game.eletrika import events
from game.eletrika.grid import Cell
from game.events import Event
from scenes.eletrika.animation.celebration import Celebration
from scenes.eletrika.animation.payout import pay_out
from scenes.eletrika.draw.seats import MARKER_SCALE
from scenes.eletrika.model.choices import HeldPawns
from scenes.eletrika.model.scenery import PIECE_SCALE
from scenes.table.timeline import Place, Pose, flight, pop
from scenes.ui import easing
from sprites.eletrika.hexagon import TILT, centre_of
from sprites.eletrika.pieces.structures import structure, structure_icon
from sprites.eletrika.pieces.tokens import bonus_tile, marker, pawn, short_circuit
from sprites.eletrika.table.festive import dust
from sprites.eletrika.terrain.tiles import tile, tile_stack
from sprites.render.canvas import Canvas

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

CARRY, SETTLE = 0.45, 0.16
PUFFS = (-15, 25, 65, 115, 155, 195)  # degrees, round the front of a piece


class Motion:
    def __init__(self, table: "EletrikaTable") -> None:
        self._table, self._timeline = table, table.timeline
        self._celebration = Celebration(table)

    def animate(self, event: Event) -> None:
        table, timeline = self._table, self._timeline
        if cell := getattr(event, "cell", None):
            table.camera.reveal(centre_of(cell))
        match event:
            case events.TilePlaced(_, _, cell, _, edges, slot):
                end: Place = partial(table.camera.pose, centre_of(cell))
                start, seconds = self._from_hand_or(lambda: table.layout.slot(slot), end)
                timeline.add(seconds, flight(tile(edges, False), start, end), withholds={("tile", cell): 1})
                self._land("tile", centre_of(cell) + Vector2(0, 14), 98)
            case events.TileRevealed(_, name, slot):
                self._turn_up(name, slot)
            case events.TileDiscarded(_, name, slot):
                self._discard(name, slot)
            case events.StructureBuilt(seat, kind, cell, pawns):
                self._build(seat, kind, cell, pawns)
            case events.MarkerPlaced(seat, cell, value):
                end = self._spot(cell)
                start, seconds = self._from_hand_or(self._marker_home(seat), end)
                timeline.add(
                    seconds,
                    flight(marker(table.colour(seat), value), start, end),
                    withholds={("marker", cell): 1},
                )
                timeline.sound("marker")
            case events.MarkerReturned(seat, cell, value, gained):
                timeline.add(
                    CARRY,
                    flight(marker(table.colour(seat), value), self._spot(cell), self._marker_home(seat)),
                    waits=True,
                )
                timeline.sound("marker")
                if gained:
                    pay_out(table, seat, gained, [cell])
            case events.ShortCircuited(_, cell):
                timeline.sound("short_circuit")
                timeline.add(
                    0.3, pop(short_circuit(), self._spot(cell)), withholds={("short", cell): 1}, then=0.4
                )
            case events.Energized():
                self._celebration.play(event)
            case events.Abandoned(seat, _, cell, pawns):
                self._abandon(seat, cell, pawns)
            case events.Scored(seat, cells, value):
                self._score(seat, cells, value.total)
            case events.DemandMoved():
                timeline.add(
                    CARRY,
                    partial(self._shift_bonus_row, table.view.bonus),
                    withholds={("bonus row",): 1},
                    waits=True,
                )
            case events.ReserveOpened(_, kinds):
                self._open_reserve(kinds)

    # Places.

    def _spot(self, cell: Cell, scale: float = 1) -> Place:
        return partial(self._table.camera.pose, self._table.scenery.spots[cell], scale)

    def _marker_home(self, seat: int) -> Place:
        return lambda: Pose(
            Vector2(self._table.layout.seats[seat].bottomright) - Vector2(60, 24), MARKER_SCALE
        )

    def _pawn_home(self, seat: int) -> Place:
        return lambda: Pose(Vector2(self._table.layout.pawns_in_hand(seat).midbottom), 0.62)

    def _supply(self, kind: str) -> Place:
        return lambda: Pose(Vector2(self._table.layout.supply[kind].center) + Vector2(-30, 26), 0.64)

    def _from_hand_or(self, home: Place, end: Place) -> tuple[Place, float]:
        """A piece that a person has dropped is already there, and only settles."""
        if self._table.hand.thing is None:
            return home, CARRY
        return lambda: Pose(end().at - Vector2(0, 14), end().scale), SETTLE

    # Moves of several parts.

    def _turn_up(self, name: str, slot: int | None) -> None:
        table = self._table
        face, back = tile(table.view.tile_edges[name], False), tile_stack(1)
        path = (lambda: table.layout.slot(None)), (lambda: table.layout.slot(slot))

        def draw(canvas: Canvas, share: float) -> None:
            flight(back, *path)(canvas, share)
            with canvas.faded(easing.in_out(min(1, max(0, share * 2.5 - 1)))):
                flight(face, *path)(canvas, share)

        self._timeline.sound("flip")
        self._timeline.add(0.4, draw, withholds={("open", slot): 1})

    def _discard(self, name: str, slot: int | None) -> None:
        table = self._table
        start = partial(table.layout.slot, slot)
        face = tile(table.view.tile_edges[name], False)
        self._timeline.add(
            CARRY, flight(face, start, lambda: Pose(start().at + Vector2(320, 0), 0.5), fades=True)
        )

    def _land(self, sound: str, feet: Vector2, reach: float) -> None:
        self._timeline.sound(sound)
        self._table.on_the_map(0.45, partial(self._draw_dust, feet, reach))

    def _build(self, seat: int, kind: str, cell: Cell, pawns: int) -> None:
        table, timeline, end = self._table, self._timeline, self._spot(cell, PIECE_SCALE)
        start, seconds = self._from_hand_or(self._supply(kind), end)
        timeline.add(
            seconds, flight(structure(kind, False, False), start, end), withholds={("structure", cell): 1}
        )
        self._land("wood", table.scenery.spots[cell] - Vector2(0, 8), 40)
        for place in table.scenery.pawn_places(cell, pawns):
            stand = partial(table.camera.pose, place, table.landscape.pawn_scale)
            timeline.add(
                0.3,
                flight(pawn(table.colour(seat)), self._pawn_home(seat), stand),
                withholds={("pawns", cell): 1},
                then=0,
            )
        timeline.add(0.3)
        timeline.sound("pawn")

    def _abandon(self, seat: int, cell: Cell, pawns: int) -> None:
        table = self._table
        if not isinstance(table.hand.thing, HeldPawns):
            for place in table.scenery.pawn_places(cell, pawns):
                stand = partial(table.camera.pose, place, table.landscape.pawn_scale)
                self._timeline.add(
                    CARRY, flight(pawn(table.colour(seat)), stand, self._pawn_home(seat)), then=0
                )
            self._timeline.add(CARRY, withholds={("pawns home", seat): pawns})
        self._timeline.sound("pawn")

    def _score(self, seat: int, cells: tuple[Cell, ...], points: int) -> None:
        for cell in cells:
            self._table.on_the_map(0.35, partial(self._table.landscape.draw_flare, cell))
            self._timeline.add(0.12, withholds={("lying", cell): 1})
            self._timeline.sound("pawn")
        pay_out(self._table, seat, points, cells)

    def _open_reserve(self, kinds: tuple[str, ...]) -> None:
        for kind in kinds[:10]:
            start = partial(self._table.layout.reserved, kind)
            withholds: dict[Hashable, int] = {("supply", kind): 1}
            self._timeline.add(
                CARRY,
                flight(structure_icon(kind), start, self._supply(kind)),
                withholds=withholds,
                then=0.25,
                waits=True,
            )
            self._timeline.sound("wood")

    # Drawings.

    def _draw_dust(self, feet: Vector2, reach: float, canvas: Canvas, share: float) -> None:
        for degrees in PUFFS if canvas.allows_motion else ():
            x, y = Vector2(reach + 30 * easing.out(share), 0).rotate(degrees)
            self._table.landscape.show(
                canvas, dust(), feet + Vector2(x, y * TILT - 8 * share), opacity=1 - share
            )

    def _shift_bonus_row(self, row: tuple[str, ...], canvas: Canvas, share: float) -> None:
        places = self._table.layout.bonus_row
        for place, kind in enumerate(row):
            was, now = Pose(places[(place + 1) % len(row)], 0.96), Pose(places[place], 0.96)
            flight(
                bonus_tile(kind, place == (0 if share > 0.5 else len(row) - 1)),
                partial(Pose, *was),
                partial(Pose, *now),
            )(canvas, share)
