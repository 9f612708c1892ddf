"""Eletrika's part in the puzzles."""

from collections.abc import Hashable, Sequence

from game.eletrika.actions import Abandon, Action, End, PlaceMarker, PlaceTile, Score
from game.eletrika.board.terrain import looks
from game.eletrika.events import Energized, Scored, StructureBuilt, TilePlaced
from game.eletrika.grid import neighbours
from game.eletrika.state import EletrikaState
from game.eletrika.teaching.deeds import obvious
from game.events import Event
from game.puzzles.puzzling import Aim, Puzzling

THEMES = "identical", "different", "forests", "light", "new_site", "bridge"
LARGEST_MAP = 40  # tiles; a larger one is too small to read on the screen
MANY = 3  # structures lit at once


def theme(state: EletrikaState, aim: str, events: Sequence[Event]) -> str:
    kinds = {type(event) for event in events}
    lit = [cell for event in events if isinstance(event, Energized) for cell in event.cells]
    value = next(event.value for event in events if isinstance(event, Scored))
    if StructureBuilt not in kinds:
        return "forests"
    if len(lit) >= MANY:
        return "bridge" if TilePlaced in kinds else "light"
    if TilePlaced in kinds:
        return "new_site"
    return "identical" if value.identical else "different"


def tempting(state: EletrikaState) -> Action | None:
    """Scoring what is lit already, or else the plain build that scores most."""
    view = state.view(state.current_player)
    if cells := view.best_set(state.current_player):
        return Score(cells)
    return next((turn[0] for turn in obvious(view) if not isinstance(turn[0], Abandon)), None)


def moves(state: EletrikaState) -> Sequence[Action]:
    """A marker earns only on a rival's turn, and abandoning rules out scoring."""
    if state.sets_scored >= state.rules.sets_per_turn:
        return []
    return [action for action in state.shortlist() if not isinstance(action, PlaceMarker | Abandon)]


def likely_moves(state: EletrikaState) -> Sequence[Action]:
    """Tiles only beside a structure, one for each effect on the mover's; and scoring only after that."""
    standing = state.unscored(state.current_player)
    if not standing or len(state.terrain.tiles) > LARGEST_MAP:
        return []
    ways: dict[Hashable, Action] = {}
    for action in moves(state):
        if isinstance(action, PlaceTile):
            around, edges = neighbours(action.cell), looks(state.tile_edges[action.tile])[action.rotation]
            faced = tuple(word for word, at in zip(edges, around, strict=True) if at in standing)
            if any(at in state.structures for at in around):
                ways.setdefault((action.cell, faced), action)
        elif not isinstance(action, End) and (state.main or not isinstance(action, Score)):
            ways[action] = action
    return [*ways.values()]


def is_plain(state: EletrikaState) -> bool:
    """Whether there is only one place to build."""
    return len(state.sites) < 2 and state.pawns[state.current_player] < state.rules.bonus_build_pawns


PUZZLING = Puzzling({"points": Aim(least=4)}, THEMES, theme, tempting, moves, likely_moves, is_plain=is_plain)
