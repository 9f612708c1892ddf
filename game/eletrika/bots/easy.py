"""The easy bot: a sensible beginner, who weighs one action at a time and never a rival's reply."""

from collections.abc import Sequence
from functools import cached_property

from game.core.chance import Chance, stream
from game.eletrika.actions import END, Abandon, Action, Build, PlaceMarker, PlaceTile, Score
from game.eletrika.bots.prospects import Prospects
from game.eletrika.components import KINDS
from game.eletrika.grid import Cell, neighbours, touching_pair
from game.eletrika.view import EletrikaView

# What a beginner thinks things are worth. Ending the turn is worth nothing.
BY_STRUCTURES_MISSING = {0: 9.0, 1: 6.0, 2: 5.0, 3: 4.0, 4: 2.0}
WASTED = -4.0
NO_NEARER = -2.5  # beside a structure that is already as near to a line
LIGHTING_OWN_STRUCTURE = 1.5
MATCHING_OWN_STRUCTURE = 0.7
FOREST_MW = 0.6
RIVAL_MW = -0.7
EXTRA_PAWN = -1.2
TILE = 3.0
ROOM_TO_GROW = 0.5
MARKER = 1.0
BONUS_BUILD_DOUBT = -2.0
FREED_PAWN = 1.3
FEW_PAWNS = 5.5
SCORING = 0.5  # less than any other useful action, so that it comes last, when the set may have grown
NOISE = 1.0
SPRAWL = -0.07  # people keep the map together, and wider than it is tall

COMFORTABLE_PAWNS = 4


class EasyBot:
    """A greedy choice among single actions, by hand-written worths and some noise."""

    def __init__(self, seed: int, think: float | None = None) -> None:
        self._chance = Chance(stream(seed, "easy eletrika"))

    def choose(self, view: EletrikaView) -> Action:
        actions: Sequence[Action] = view.shortlist()
        if len(actions) == 1:
            return actions[0]
        opinion = _Opinion(view, actions)
        worths = {action: opinion.of(action) + self._noise(action) for action in self._options(actions)}
        choice = max(worths, key=worths.__getitem__)
        if not isinstance(choice, PlaceTile):
            return choice
        tiles = [action for action in worths if isinstance(action, PlaceTile)]
        return max(tiles, key=lambda tile: worths[tile] + SPRAWL * _remoteness(tile.cell))

    def _options(self, actions: Sequence[Action]) -> list[Action]:
        """One tile for each space: a beginner takes whichever fits."""
        by_space: dict[Cell, list[Action]] = {}
        others = []
        for action in actions:
            if isinstance(action, PlaceTile):
                by_space.setdefault(action.cell, []).append(action)
            else:
                others.append(action)
        return [*map(self._chance.choice, by_space.values()), *others]

    def _noise(self, action: Action) -> float:
        return 0 if action == END else NOISE * self._chance.fraction()


def _remoteness(cell: Cell) -> float:
    across, down = cell[0] + cell[1] / 2, cell[1]
    return across * across + 1.3 * down * down


class _Opinion:
    """What the actions of one moment seem to be worth."""

    def __init__(self, view: EletrikaView, actions: Sequence[Action]) -> None:
        self._view, self._seat, self._rules = view, view.current_player, view.rules
        self._structures, self._energized = view.structures, view.energized
        self._pawns = view.pawns[self._seat]
        self._own = {cell: own for cell, own in self._structures.items() if own.owner == self._seat}
        self._standing_kinds = {own.kind for own in self._own.values() if not own.lying}
        self._sets = [action.cells for action in actions if isinstance(action, Score)]
        self._is_last_turn = view.round == view.last_round
        self._surroundings: dict[Cell, float] = {}

    def of(self, action: Action) -> float:
        match action:
            case PlaceTile(cell=cell):
                return self._tile(cell)
            case Build():
                return self._build(action)
            case PlaceMarker(value):
                return MARKER + value / 10
            case Abandon(cell):
                return self._abandon(cell)
            case Score(cells):
                return SCORING if cells == self._best_set else WASTED
        return 0

    @cached_property
    def _prospects(self) -> Prospects:
        return Prospects(self._view)

    def _tile(self, cell: Cell) -> float:
        if touching_pair(cell, self._structures):
            return TILE - ROOM_TO_GROW
        if not any(other in self._structures for other in neighbours(cell)):
            return TILE
        spare_pawns = self._pawns >= self._rules.bonus_build_pawns
        kinds = [kind for kind in KINDS if self._view.supply[kind] and spare_pawns]
        return max([TILE + ROOM_TO_GROW, *(self._site(kind, cell) + EXTRA_PAWN for kind in kinds)])

    def _build(self, build: Build) -> float:
        worth = self._site(build.kind, build.cell)
        if self._prospects.missing(build.kind, build.cell) == 0:
            lit = self._view.preview(build)[0].energized - self._energized
            worth = worth + LIGHTING_OWN_STRUCTURE * len(lit & self._own.keys()) if lit else WASTED
        return worth if self._view.bonus_cell is None else worth + BONUS_BUILD_DOUBT

    def _site(self, kind: str, cell: Cell) -> float:
        if cell not in self._surroundings:
            marker = self._view.markers.get(cell)
            gift = marker.value if marker and marker.owner != self._seat else 0
            self._surroundings[cell] = FOREST_MW * self._view.forest_at(cell)[0] + RIVAL_MW * gift
        missing = self._prospects.missing(kind, cell)
        progress = BY_STRUCTURES_MISSING.get(missing, WASTED)
        dark = [
            other for other in neighbours(cell) if other in self._structures and other not in self._energized
        ]
        if missing and any(self._missing(other) <= missing for other in dark):
            progress += NO_NEARER
        return progress + self._surroundings[cell] + MATCHING_OWN_STRUCTURE * (kind in self._standing_kinds)

    def _abandon(self, cell: Cell) -> float:
        # Abandoning forfeits this turn's set, and at the end pawns on the map break ties.
        if self._sets or self._is_last_turn or not any(self._view.supply.values()):
            return 2 * WASTED
        if cell not in self._spent and not self._is_worth_leaving(cell):
            return WASTED
        if self._view.has_acted:
            return FREED_PAWN + (cell in self._spent)
        freed = sum(self._own[spent].pawns for spent in self._spent)
        is_short = self._pawns < self._rules.bonus_build_pawns
        return FREED_PAWN * (freed - self._pawns) + FEW_PAWNS * is_short

    @cached_property
    def _spent(self) -> list[Cell]:
        """Own structures that have scored, or never can."""
        return [cell for cell, own in self._own.items() if own.lying or self._view.hopeless(cell)]

    def _is_worth_leaving(self, cell: Cell) -> bool:
        """Whether to give it up: with few pawns in hand, if it is far from a line; with none, if dark."""
        if self._pawns >= COMFORTABLE_PAWNS or cell in self._energized:
            return False
        return self._pawns == 0 or self._missing(cell) > 1

    def _missing(self, cell: Cell) -> int:
        return self._prospects.missing(self._structures[cell].kind, cell)

    @cached_property
    def _best_set(self) -> Sequence[Cell]:
        return max(self._sets, key=lambda cells: self._view.value_of(cells).total)
