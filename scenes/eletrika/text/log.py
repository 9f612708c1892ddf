"""Each event as a line of the log, and each turn in a word and a few pictures."""

from collections.abc import Iterator, Sequence

from game.core.words import Phrase
from game.eletrika import events
from game.events import Event
from game.play.client import Client
from game.play.messages import SeenStep
from scenes.table.story import Icon, Line, Summary
from sprites.eletrika.pieces.structures import structure_icon
from sprites.eletrika.pieces.tokens import flash, marker, pawn_icon
from sprites.eletrika.terrain.tiles import tile

MOST_ABANDONED_SHOWN = 3
DEEDS = {  # a turn is named for the first of these that is in it
    events.Scored: "scored",
    events.StructureBuilt: "built",
    events.Abandoned: "abandoned",
    events.MarkerPlaced: "marker",
    events.TilePlaced: "tile",
}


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


def summarize(client: Client, steps: Sequence[SeenStep]) -> Summary | None:
    happened = [event for step in steps for event in step.events]
    kinds = set(map(type, happened))
    if (deed := next((word for kind, word in DEEDS.items() if kind in kinds), None)) is None:
        return None
    lit_a_city = any(isinstance(event, events.Energized) and event.completes_line for event in happened)
    icons = [*_placed(client, happened), *_taken_back(client, happened)]
    points = sum(event.value.total for event in happened if isinstance(event, events.Scored))
    if events.Scored in kinds or lit_a_city:
        icons.append(Icon(flash(), 0.5, 20, gain=f"+{points}" if events.Scored in kinds else ""))
    return Summary(_said(f"turn.{'line' if lit_a_city and deed == 'built' else deed}"), tuple(icons))


def _placed(client: Client, happened: Sequence[Event]) -> Iterator[Icon]:
    """What went onto the map, and its price: pawns, and the marker that a rival was paid for."""
    for event in happened:
        match event:
            case events.TilePlaced(edges=edges):
                yield Icon(tile(edges, False), 0.17)
            case events.StructureBuilt(seat, kind, _, pawns):
                yield Icon(structure_icon(kind), 0.34)
                yield Icon(pawn_icon(client.seats[seat].colour), 0.55, 20, cost=f"−{pawns}")
            case events.MarkerPlaced(seat, _, value):
                yield Icon(marker(client.seats[seat].colour, value), 0.55)
            case events.MarkerReturned(seat, _, value, gained) if gained:
                yield Icon(marker(client.seats[seat].colour, value), 0.55, gain=f"+{gained}")


def _taken_back(client: Client, happened: Sequence[Event]) -> Iterator[Icon]:
    if left := [event for event in happened if isinstance(event, events.Abandoned)]:
        yield from (Icon(structure_icon(each.kind), 0.34) for each in left[:MOST_ABANDONED_SHOWN])
        pawns = sum(each.pawns for each in left)
        yield Icon(pawn_icon(client.seats[left[0].seat].colour), 0.55, 20, gain=f"+{pawns}")


def _said(key: str, **values: object) -> Phrase:
    return Phrase(f"eletrika_table.log.{key}", **values)


def _a(kind: str) -> Phrase:
    return Phrase(f"eletrika.a_structure.{kind}")
