"""A game of Eletrika, as the public API sees it."""

from collections import Counter
from collections.abc import Mapping

from game.core.chance import Chance
from game.core.state import State
from game.core.words import Phrase
from game.eletrika import actions
from game.eletrika.actions import Action
from game.eletrika.board.board import Board
from game.eletrika.rules import legal, moves, reasons
from game.eletrika.rules.turns import end_turn
from game.eletrika.view import EletrikaView
from game.events import Event, GameEnded


class EletrikaState(Board, State[Action]):
    """A whole game of Eletrika: its `Board`, joined to the functions in `rules`.

    Its only secret is the order of the tiles that lie face down.
    """

    game = "eletrika"

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(sum, self.gains))

    def legal_actions(self) -> tuple[Action, ...]:
        return legal.legal_actions(self)

    def shortlist(self) -> tuple[Action, ...]:
        return legal.shortlist(self)

    def has_choice(self) -> bool:
        return legal.has_choice(self)

    @property
    def is_crowded(self) -> bool:
        return legal.is_crowded(self)

    def parse(self, notation: str) -> Action:
        return actions.parse(notation, self.tile_edges)

    def why_not(self, action: object) -> Phrase | None:
        return reasons.why_not(self, action)

    def perform(self, action: Action) -> list[Event]:
        events = moves.perform(self, action)
        if self.main is not None and self.in_setup:
            events += end_turn(self)
        if self.is_over:
            events.append(GameEnded(self.current_player, self.winners))
        return events

    def view(self, seat: int | None) -> EletrikaView:
        masked, unseen = self.copy(), set(self.face_down)
        # In the box's order, they say only which tiles have not been seen yet, and anyone can tell that.
        masked.face_down = tuple(filter(unseen.__contains__, self.tile_edges))
        return EletrikaView(masked, seat)

    def open_view(self) -> EletrikaView:
        return EletrikaView(self.copy(), self.current_player)

    def deal_unseen(self, chance: Chance) -> None:
        self.face_down = tuple(chance.shuffled(self.face_down))
        self.detach()

    def score_parts(self, seat: int) -> Mapping[str, int]:
        parts = self.gains[seat]._asdict()
        return {part: value for part, value in parts.items() if value or part not in ("head_start", "start")}

    def standing(self, seat: int) -> Mapping[str, int]:
        return {"score": self.scores[seat], "pawns": self.pawns_on_map(seat)}

    def census(self) -> Mapping[str, int]:
        pieces = Counter(self.supply)
        pieces.update(self.reserved)
        pieces.update(structure.kind for structure in self.structures.values())
        pieces.update(f"bonus tile {kind}" for kind in self.bonus)
        pieces.update(f"marker {value} of seat {owner}" for owner, value in self.markers.values())
        for seat in range(self.players):
            pieces.update(f"marker {value} of seat {seat}" for value in self.markers_in_hand[seat])
            pieces[f"pawn of seat {seat}"] = self.pawns[seat] + self.pawns_on_map(seat)
        unplaced = (*self.open_tiles, self.setup_tile, *self.face_down, *self.discarded)
        pieces["tile"] = len(self.terrain.tiles) + len({tile for tile in unplaced if tile})
        return pieces
