"""A game of Gizmos, as the public API sees it."""

from collections import Counter
from collections.abc import Mapping

from game.core.state import State
from game.events import Event, GameEnded
from game.gizmos import actions
from game.gizmos.actions import Action
from game.gizmos.board.board import Board
from game.gizmos.cards import ENERGIES
from game.gizmos.rules import legal, moves, reasons
from game.gizmos.rules.thrift import few_payments
from game.gizmos.view import GizmosView


class GizmosState(Board, State[Action]):
    """A whole game of Gizmos: its `Board`, joined to the functions in `rules`.

    Its secrets are the order of the decks, the cards left out, a research in hand and the spheres to come.
    """

    game = "gizmos"

    legal_actions = legal.legal_actions
    shortlist = legal.shortlist
    why_not = reasons.why_not

    def has_choice(self) -> bool:
        match self.shortlist():
            case [actions.Build(card)]:
                return len(legal.builds_of(self, card, few_payments)) > 1
            case listed:
                return len(listed) > 1

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(map(self.score, range(self.players)))

    def score(self, seat: int) -> int:
        return sum(self.score_parts(seat).values())

    @property
    def is_crowded(self) -> bool:
        return legal.is_crowded(self)

    def parse(self, notation: str) -> Action:
        return actions.parse(notation, self.cards)

    def perform(self, action: Action) -> list[Event]:
        events = moves.MOVES[type(action)](self, self.current_player, action)
        if self.is_over:
            events.append(GameEnded(self.current_player, self.winners))
        return events

    def view(self, seat: int | None) -> GizmosView:
        masked = self.copy()
        masked.hide(seat)
        return GizmosView(masked, seat)

    def open_view(self) -> GizmosView:
        return GizmosView(self.copy(), self.current_player)

    def announced(self, action: Action) -> Action:
        return actions.RETURN_ALL if isinstance(action, actions.Return) else action

    def score_parts(self, seat: int) -> Mapping[str, int]:
        lab, tokens = self.labs[seat], self.tokens[seat]
        bonus = lab.points_a_sphere * sum(self.rings[seat]) + lab.points_a_token * tokens
        parts = {"gizmos": lab.points, "tokens": tokens, "bonus": bonus}
        return {"head_start": self.head_start[seat], **parts} if self.head_start[seat] else parts

    def standing(self, seat: int) -> Mapping[str, int]:
        return {
            "score": self.score(seat),
            "gizmos": len(self.labs[seat].gizmos),
            "spheres": sum(self.rings[seat]),
            "seat": seat,
        }

    def census(self) -> Mapping[str, int]:
        pieces = dict(Counter(self.every_card()))
        for energy, *heaps in zip(ENERGIES, self.dispenser, *self.rings, strict=True):
            pieces[energy] = sum(heaps) + self.row.count(energy)
        return pieces
