"""The legal actions, sorted by the thing that the player picks up to make them."""

from bisect import insort
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from game.core.words import Phrase
from game.eletrika.actions import Abandon, Action, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.grid import SIDES, SOURCE, Cell
from game.eletrika.view import EletrikaView, SetValue


@dataclass(frozen=True)
class HeldTile:
    tile: str
    slot: int | None


@dataclass(frozen=True)
class HeldStructure:
    kind: str


@dataclass(frozen=True)
class HeldMarker:
    value: int
    place: int  # among the player's markers


@dataclass(frozen=True)
class HeldPawns:
    """Lifted off a structure, to be taken home."""

    cell: Cell


@dataclass(frozen=True)
class EmptyHand:
    """Ready to take the pawns off whichever structure is chosen."""


Held = HeldTile | HeldStructure | HeldMarker | HeldPawns | EmptyHand


class ScorableSet(NamedTuple):
    action: Score
    value: SetValue


def _threat(view: EletrikaView, seat: int) -> ScorableSet | None:
    cells = view.best_set(seat)
    return ScorableSet(Score(cells), view.value_of(cells)) if cells else None


class Choices:
    """One view's legal actions: where each piece may go, and the sets that can be scored, best first."""

    def __init__(self, view: EletrikaView) -> None:
        self._view = view
        self.rotations: dict[str, dict[Cell, list[int]]] = defaultdict(lambda: defaultdict(list))
        self.sites: dict[str, list[Cell]] = defaultdict(list)
        self.markers: list[int] = []
        self.abandonable: list[Cell] = []
        self.sets: list[ScorableSet] = []
        for action in view.shortlist():
            match action:
                case PlaceTile(tile, cell, rotation):
                    self.rotations[tile][cell].append(rotation)
                case Build(kind, cell):
                    self.sites[kind].append(cell)
                case PlaceMarker(value):
                    self.markers.append(value)
                case Abandon(cell):
                    self.abandonable.append(cell)
                case Score():
                    self.offer(action)
        # Where the sets are too many to list, the player may pick any among these.
        self.pickable = self._standing_and_lit() if self.sets and view.is_crowded else []
        # The new tile, while there is something that can go on it.
        self.bonus_cell = view.bonus_cell if self.markers or self.sites else None

    def offer(self, action: Score) -> int:
        """Puts a legal set among the others, unless it is there already, and gives its number."""
        scorable = ScorableSet(action, self._view.value_of(action.cells))
        if scorable not in self.sets:
            insort(self.sets, scorable, key=lambda each: (-each.value.total, each.value.size))
        return self.sets.index(scorable)

    def _standing_and_lit(self) -> list[Cell]:
        view = self._view
        lit = {cell: view.structures[cell] for cell in view.networks}
        return [cell for cell, built in lit.items() if built.owner == view.current_player and not built.lying]

    @cached_property
    def threats(self) -> list[ScorableSet | None]:
        """For each seat, the best set that it could score as the map stands."""
        return [_threat(self._view, seat) for seat in range(self._view.players)]

    @property
    def spent(self) -> list[Cell]:
        """The structures that have scored, and can be abandoned now."""
        return [cell for cell in self.abandonable if self._view.structures[cell].lying]

    def cells(self, held: Held) -> list[Cell]:
        """Where on the map it may go."""
        match held:
            case HeldTile(tile):
                return list(self.rotations[tile])
            case HeldStructure(kind):
                return self.sites[kind]
            case HeldMarker(value) if value in self.markers and self._view.bonus_cell:
                return [self._view.bonus_cell]
            case EmptyHand():
                return self.abandonable
        return []

    def only_place(self, held: Held) -> Cell | None:
        """A bonus can go nowhere but on the new tile, so choosing it is enough."""
        return self.bonus_cell if self.bonus_cell in self.cells(held) else None

    def action(self, held: Held, cell: Cell, rotation: int = 0) -> Action:
        """What a drop on that cell would mean, legal or not."""
        match held:
            case HeldTile(tile):
                return PlaceTile(tile, cell, self.snapped(tile, cell, rotation))
            case HeldStructure(kind):
                return Build(kind, cell)
            case HeldMarker(value):
                return PlaceMarker(value)
            case HeldPawns(home):
                return Abandon(home)
            case EmptyHand():
                return Abandon(cell)

    def snapped(self, tile: str, cell: Cell, rotation: int, direction: int = 1) -> int:
        """The first rotation that fits, turning on from this one."""
        fits = self.rotations[tile].get(cell, [rotation % SIDES])
        return min(fits, key=lambda fit: (fit - rotation) * direction % SIDES)

    def why_not(self, held: Held) -> Phrase | None:
        """Why it cannot go anywhere at all."""
        view = self._view
        if self.cells(held):
            return None
        match held:
            case HeldTile(tile, slot) if not view.has_acted and view.in_setup == (slot is None):
                return Phrase("eletrika_table.fits_nowhere")
            case HeldTile(tile):
                return view.why_not(PlaceTile(tile, SOURCE, 0))
            case HeldStructure(kind):
                taken = {SOURCE, *view.structures, *view.short_circuits}
                site = view.bonus_cell or next((cell for cell in view.tiles if cell not in taken), None)
                if site is None and not view.has_acted and not view.in_setup:
                    return Phrase("eletrika_table.no_site")
                return view.why_not(Build(kind, site or SOURCE))
            case EmptyHand():
                own = (cell for cell, built in view.structures.items() if built.owner == view.current_player)
                cell = next(own, None)
                return view.why_not(Abandon(cell)) if cell else Phrase("eletrika_table.nothing_to_abandon")
        return view.why_not(self.action(held, SOURCE))
