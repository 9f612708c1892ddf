"""What would follow from a drop, shown before it is made."""

from functools import cached_property
from typing import TYPE_CHECKING

from game.eletrika.actions import Abandon, Action, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.events import Energized, MarkerReturned, ShortCircuited
from game.eletrika.grid import Cell, neighbours, opposite
from game.eletrika.view import EletrikaView
from scenes.eletrika.model.scenery import Scenery
from scenes.table.log import shortened
from sprites.eletrika.hexagon import centre_of
from sprites.eletrika.pieces.tokens import marker, short_circuit
from sprites.eletrika.table.marks import ring, space
from sprites.eletrika.terrain.tiles import tile
from sprites.render.canvas import Canvas
from sprites.ui import theme
from sprites.ui.text import Stress

if TYPE_CHECKING:
    from scenes.eletrika.table import EletrikaTable

Note = str | Stress

MARKER_ASIDE = -64, -36  # where one shows while a ghost stands on it


class Ghost:
    """One action on one cell, legal in the view that it is given."""

    def __init__(self, table: "EletrikaTable", action: Action, cell: Cell, view: EletrikaView) -> None:
        self._table, self.action, self.cell = table, action, cell
        self._after, self._events = view.preview(action)
        self._scenery = Scenery(self._after)
        self.is_shorted = isinstance(action, PlaceTile) and cell in self._after.short_circuits
        self._forest_edges = self._counted_forests()

    def draw_ground(self, canvas: Canvas, *, consequences: bool) -> None:
        landscape, centre = self._table.landscape, centre_of(self.cell)
        if isinstance(self.action, PlaceTile):
            landscape.show(canvas, tile(self._after.tiles[self.cell], False), centre, opacity=0.94)
        landscape.show(
            canvas, ring(theme.REFUSAL) if consequences and self.is_shorted else space(True), centre
        )
        if consequences:
            landscape.draw_edges(canvas, self._forest_edges)

    def draw(self, canvas: Canvas, *, consequences: bool) -> None:
        table, cell, scenery = self._table, self.cell, self._scenery
        landscape = table.landscape
        match self.action:
            case Build(kind):
                lit = consequences and cell in scenery.energized
                landscape.draw_structure(canvas, kind, scenery.spots[cell], lit=lit, opacity=0.9)
                with canvas.faded(0.8):
                    landscape.draw_pawns(canvas, scenery, cell)
            case PlaceMarker(value):
                landscape.show(canvas, marker(table.seat.colour, value), scenery.spots[cell], opacity=0.9)
        if consequences:
            self._draw_consequences(canvas)

    @cached_property
    def notes(self) -> list[Note]:
        words, after, cell = self._table.app.words, self._after, self.cell
        notes: list[Note] = []
        match self.action:
            case Build():
                notes += self._power_notes()
                if points := after.forest_at(cell)[0]:
                    notes.append(words("eletrika_table.ghost.forest", count=points))
            case PlaceTile():
                if self.is_shorted:
                    notes.append(words("eletrika_table.ghost.tile_shorted"))
                notes += self._neighbour_notes()
            case PlaceMarker(value):
                notes.append(words("eletrika_table.ghost.marker", count=value))
            case Abandon():
                built = self._table.view.structures[cell]
                notes.append(words("eletrika_table.ghost.abandon", count=built.pawns))
                if not built.lying:
                    notes.append(Stress(words("eletrika_table.ghost.unscored"), theme.CORAL))
        for event in self._events:
            if isinstance(event, MarkerReturned) and event.gained:
                name = shortened(self._table.client.seats[event.seat].name)
                notes.append(
                    Stress(words("eletrika_table.ghost.pays", name=name, count=event.gained), theme.CORAL)
                )
        return notes

    def _power_notes(self) -> list[Note]:
        words, after = self._table.app.words, self._after
        notes: list[Note] = []
        if lit := next((event for event in self._events if isinstance(event, Energized)), None):
            notes.append(
                Stress(words(f"eletrika_table.ghost.{'line' if lit.completes_line else 'joins'}"), theme.GOLD)
            )
            sets = [
                after.value_of(action.cells).total
                for action in after.legal_actions()
                if isinstance(action, Score)
            ]
            if sets:
                notes.append(words("eletrika_table.ghost.then_score", count=max(sets)))
        elif after.hopeless(self.cell):
            notes.append(Stress(words("eletrika_table.ghost.hopeless"), theme.CORAL))
        elif lack := after.lacks(self.cell):
            notes.append(words.say(lack) + ".")
        if shorted := sum(isinstance(event, ShortCircuited) for event in self._events):
            notes.append(words("eletrika_table.ghost.shorts", count=shorted))
        return notes

    def _neighbour_notes(self) -> list[Note]:
        view, gains = self._table.view, dict[int, int]()
        for cell in neighbours(self.cell):
            if (built := view.structures.get(cell)) and built.owner is not None and not built.lying:
                gain = self._after.forest_at(cell)[0] - view.forest_at(cell)[0]
                gains[built.owner] = gains.get(built.owner, 0) + gain
        words, seats = self._table.app.words, self._table.client.seats
        return [
            words(
                f"eletrika_table.ghost.forest_{'yours' if seat == view.current_player else 'theirs'}",
                count=gain,
                name=shortened(seats[seat].name),
            )
            for seat, gain in gains.items()
            if gain
        ]

    def _counted_forests(self) -> list[tuple[Cell, int]]:
        after = self._after
        if isinstance(self.action, Build):
            return [(self.cell, edge) for edge in after.forest_at(self.cell)[1]]
        return [
            (cell, opposite(edge))
            for edge, cell in enumerate(neighbours(self.cell))
            if isinstance(self.action, PlaceTile)
            and cell in after.structures
            and opposite(edge) in after.forest_at(cell)[1]
        ]

    def _draw_consequences(self, canvas: Canvas) -> None:
        landscape, before = self._table.landscape, {wire.cable for wire in self._table.scenery.wires}
        with canvas.faded(0.8):
            for wire in self._scenery.wires:
                if wire.cable not in before:
                    landscape.draw_wire(canvas, wire, wire.cable.live)
            for event in self._events:
                if isinstance(event, ShortCircuited):
                    landscape.show(canvas, short_circuit(), self._scenery.spots[event.cell])
        for event in self._events:
            if isinstance(event, MarkerReturned) and event.cell == self.cell:
                token = marker(self._table.colour(event.seat), event.value)
                landscape.show(canvas, token, self._scenery.spots[self.cell] + MARKER_ASIDE)
