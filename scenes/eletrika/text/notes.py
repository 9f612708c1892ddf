"""The notes that show beside a cell of the map."""

from functools import lru_cache

from game.core.words import Words
from game.eletrika.actions import Abandon, Build, PlaceMarker, PlaceTile
from game.eletrika.events import Energized, MarkerReturned, ShortCircuited
from game.eletrika.grid import SOURCE, Cell, neighbours
from game.play.seats import Seat
from scenes.eletrika.model.ghost import Ghost
from scenes.eletrika.model.model import EletrikaModel
from scenes.table.log import shortened
from sprites.ui import theme
from sprites.ui.text import Stress

Note = str | Stress


def about_cell(model: EletrikaModel, cell: Cell) -> list[Note]:
    """What stands on a tile, and how it fares."""
    view, words, seats = model.view, model.ui.words, model.seats
    if token := view.markers.get(cell):
        return [
            words("eletrika_table.hover.marker", name=shortened(seats[token.owner].name), count=token.value)
        ]
    if cell in view.short_circuits or cell == SOURCE:
        return [words("eletrika_table.hover.source" if cell == SOURCE else "eletrika_table.hover.short")]
    if not (built := view.structures.get(cell)):
        return []
    owner = (
        words("eletrika_table.hover.abandoned") if built.owner is None else shortened(seats[built.owner].name)
    )
    notes: list[Note] = [Stress(f"{words(f'eletrika.structure.{built.kind}')} · {owner}", theme.CREAM)]
    lack = view.lacks(cell)
    notes.append(
        words.say(lack) + "." if lack else Stress(words("eletrika_table.hover.energized"), theme.GOLD)
    )
    if built.lying:
        notes.append(words("eletrika_table.hover.scored"))
    elif built.owner is not None and (points := view.forest_at(cell)[0]):
        notes.append(words("eletrika_table.ghost.forest", count=points))
    return notes


@lru_cache(maxsize=1)  # they are asked for in every frame
def about_ghost(ghost: Ghost, seats: tuple[Seat, ...], words: Words) -> list[Note]:
    """What would follow from the drop."""
    after, cell = ghost.after, ghost.cell
    notes: list[Note] = []
    match ghost.action:
        case Build():
            notes += _power_notes(ghost, words)
            if points := after.forest_at(cell)[0]:
                notes.append(words("eletrika_table.ghost.forest", count=points))
        case PlaceTile():
            if ghost.is_shorted:
                notes.append(words("eletrika_table.ghost.tile_shorted"))
            notes += _neighbour_notes(ghost, seats, words)
        case PlaceMarker(value):
            notes.append(words("eletrika_table.ghost.marker", count=value))
        case Abandon():
            built = ghost.before.structures[cell]
            notes.append(words("eletrika_table.ghost.abandon", count=built.pawns))
            if not built.lying:
                notes.append(Stress(words("eletrika_table.ghost.unscored"), theme.CORAL))
    for event in ghost.events:
        if isinstance(event, MarkerReturned) and event.gained:
            name = shortened(seats[event.seat].name)
            notes.append(
                Stress(words("eletrika_table.ghost.pays", name=name, count=event.gained), theme.CORAL)
            )
    return notes


def _power_notes(ghost: Ghost, words: Words) -> list[Note]:
    after = ghost.after
    notes: list[Note] = []
    if lit := next((event for event in ghost.events if isinstance(event, Energized)), None):
        notes.append(
            Stress(words(f"eletrika_table.ghost.{'line' if lit.completes_line else 'joins'}"), theme.GOLD)
        )
        if cells := after.best_set(after.current_player):
            notes.append(words("eletrika_table.ghost.then_score", count=after.value_of(cells).total))
    elif after.hopeless(ghost.cell):
        notes.append(Stress(words("eletrika_table.ghost.hopeless"), theme.CORAL))
    elif lack := after.lacks(ghost.cell):
        notes.append(words.say(lack) + ".")
    if shorted := sum(isinstance(event, ShortCircuited) for event in ghost.events):
        notes.append(words("eletrika_table.ghost.shorts", count=shorted))
    return notes


def _neighbour_notes(ghost: Ghost, seats: tuple[Seat, ...], words: Words) -> list[Note]:
    view, gains = ghost.before, dict[int, int]()
    for cell in neighbours(ghost.cell):
        if (built := view.structures.get(cell)) and built.owner is not None and not built.lying:
            gain = ghost.after.forest_at(cell)[0] - view.forest_at(cell)[0]
            gains[built.owner] = gains.get(built.owner, 0) + gain
    return [
        words(
            f"eletrika_table.ghost.forest_{'yours' if seat == view.current_player else 'theirs'}",
            count=gain,
            name=shortened(seats[seat].name),
        )
        for seat, gain in gains.items()
        if gain
    ]
