"""What every seat can see, and the questions that a table or a bot asks of it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from game.core.view import View
from game.core.words import Phrase
from game.eletrika.actions import Action, End
from game.eletrika.board.pieces import Marker, Structure
from game.eletrika.board.terrain import Edges
from game.eletrika.components import Rules
from game.eletrika.events import SetValue
from game.eletrika.grid import Cell
from game.eletrika.rules import diagnosis, moves, scoring
from game.eletrika.rules.reasons import reason
from game.events import Event

if TYPE_CHECKING:
    from game.eletrika.state import EletrikaState

__all__ = ["Cable", "EletrikaView", "Marker", "SetValue", "Structure"]


class Cable(NamedTuple):
    from_cell: Cell
    to_cell: Cell
    live: bool


class EletrikaView(View["EletrikaState"]):
    """A seat's view of Eletrika. Only the order of the face-down tiles is secret, so all seats see the same.

    `docs/eletrika.md` describes each field.
    """

    def __init__(self, masked: "EletrikaState", seat: int | None) -> None:
        super().__init__(masked, seat)
        self.short_circuits = masked.short_circuits
        self.open_tiles = masked.open_tiles
        self.setup_tile = masked.setup_tile
        self.discarded = masked.discarded
        self.face_down = masked.face_down  # in the box's order, unless this view hides nothing
        self.pile_count = masked.pile_count
        self.reserve_count = masked.reserve_count
        self.reserved = masked.reserved
        self.bonus = masked.bonus
        self.pawns = masked.pawns
        self.markers_in_hand = masked.markers_in_hand
        self.last_round = masked.last_round
        self.in_setup = masked.in_setup
        self.bonus_cell = masked.bonus_cell
        self.has_acted = masked.main is not None
        self.sets_scored = masked.sets_scored

    # The game shares its dictionaries with its views, so they are only lent read-only.

    @property
    def rules(self) -> Rules:
        rules = self._state.rules
        return rules.model_copy(update={"supply": rules.supply.copy(), "sets": rules.sets.copy()})

    @property
    def tile_edges(self) -> Mapping[str, Edges]:
        return MappingProxyType(self._state.tile_edges)

    @property
    def tiles(self) -> Mapping[Cell, Edges]:
        return MappingProxyType(self._state.terrain.tiles)

    @property
    def structures(self) -> Mapping[Cell, Structure]:
        return MappingProxyType(self._state.structures)

    @property
    def markers(self) -> Mapping[Cell, Marker]:
        return MappingProxyType(self._state.markers)

    @property
    def supply(self) -> Mapping[str, int]:
        return MappingProxyType(self._state.supply)

    @property
    def networks(self) -> Mapping[Cell, int]:
        """A number for each energized structure, the same for all those in one network."""
        return MappingProxyType(self._state.power.network)

    @property
    def energized(self) -> frozenset[Cell]:
        return frozenset(self._state.power.network)

    def cables(self) -> list[Cable]:
        """Each touching pair of which one can feed the other, once."""
        cables = {link: Cable(*link, live=True) for link in self._state.power.links}
        wiring = self._state.wiring
        for cell in wiring.structures:
            for fed in wiring.outlets(cell):
                if (cell, fed) not in cables and (fed, cell) not in cables:
                    cables[cell, fed] = Cable(cell, fed, live=False)
        return list(cables.values())

    def value_of(self, cells: Sequence[Cell]) -> SetValue:
        """What the structures there would score, energized or not. ValueError unless they make a set."""
        return scoring.value_of(self._state, cells)

    def best_set(self, seat: int) -> tuple[Cell, ...] | None:
        """The set worth most to a seat as the map stands, unless it has no chance left to score one."""
        return scoring.best_set(self._state, seat)

    def forest_at(self, cell: Cell) -> tuple[int, tuple[int, ...]]:
        """What forests would add for a structure there, and the cell's edges that face them."""
        edges = self._state.terrain.forest_edges(cell)
        return len(edges) * self._state.rules.forest_value, edges

    def lacks(self, cell: Cell) -> Phrase | None:
        """What the line of a dark structure is missing. None for any other cell."""
        return diagnosis.lacks(self._state, cell)

    def hopeless(self, cell: Cell) -> bool:
        """True only if there is a structure there, and no line can ever run through it."""
        return diagnosis.hopeless(self._state, cell)

    def _not_your_turn(self) -> Phrase:
        return reason("not_your_turn")

    def preview(self, action: Action) -> tuple["EletrikaView", list[Event]]:
        """`what_if` with no guess in it: it stops short of the end of the turn, when tiles are turned up."""
        outcome = self.what_if(action, perform=moves.perform)
        if isinstance(action, End):
            raise ValueError("the end of a turn cannot be previewed")
        return outcome.view, outcome.events
