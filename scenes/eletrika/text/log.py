"""Each event as a line of the log."""

from game.core.words import Phrase
from game.eletrika import events
from game.events import Event
from game.play.client import Client
from scenes.table.log import Line
from sprites.eletrika.pieces.structures import structure_icon
from sprites.eletrika.pieces.tokens import flash, marker
from sprites.eletrika.terrain.tiles import tile


def describe(client: Client, event: Event) -> Line | None:
    seats = client.seats
    match event:
        case events.TilePlaced(seat, _, cell, _, edges):
            return Line(seat, _said("tile"), (cell,), tile(edges, False), 0.17)
        case events.StructureBuilt(seat, kind, cell):
            return Line(seat, _said("built", structure=_a(kind)), (cell,), structure_icon(kind), 0.32)
        case events.Abandoned(seat, kind, cell):
            return Line(seat, _said("abandoned", structure=_a(kind)), (cell,), structure_icon(kind), 0.32)
        case events.MarkerPlaced(seat, cell, value):
            return Line(seat, _said("marker"), (cell,), marker(seats[seat].colour, value), 0.55)
        case events.MarkerReturned(seat, cell, value, gained):
            phrase = _said("marker_paid", count=gained) if gained else _said("marker_back")
            return Line(seat, phrase, (cell,), marker(seats[seat].colour, value), 0.55)
        case events.Energized(seat, cells, completes_line=True):
            return Line(seat, _said("line"), cells, flash(), 0.5)
        case events.Scored(seat, cells, value):
            return Line(seat, _said("scored", count=value.total), cells, flash(), 0.5)
        case events.TileDiscarded():
            return Line(None, _said("discarded"))
    return None


def _said(key: str, **values: object) -> Phrase:
    return Phrase(f"eletrika_table.log.{key}", **values)


def _a(kind: str) -> Phrase:
    return Phrase(f"eletrika.a_structure.{kind}")
