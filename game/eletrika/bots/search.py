"""A best-first search of whole turns, in which every player makes the most of their own lead."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt

from game.bots.budget import Budget
from game.eletrika.bots.options import Evaluation, Forecast, Option, lead, options
from game.eletrika.bots.sketch import Sketch, Turn

FIRST_TURNS = 12  # looked at before any reply
FIRST_REPLIES = 3
LAST_TURNS = 200  # looked at in the last turn of the game, which has no reply
WIDENING = 2.0  # how fast a node that is often visited gets more options
EXPLORATION = 1.0  # MW
DOUBT = 0.3  # the weight of a node's own evaluation against its best reply's, which fades with visits
TIME_TO_STOP = 0.94  # the rest is for the turn's other actions
TIME_TO_BE_SURE, SURE_LEAD = 0.25, 3.0  # an obvious turn is played early


@dataclass(slots=True)
class _Node:
    option: Option
    forecast: Forecast
    untried: Iterator[Option]
    visits: int = 0
    children: list["_Node"] = field(default_factory=list)


class Search:
    """Max-n search with progressive widening: a node gets more options the more it is visited.

    As in UCT, a child that has had few visits gets a bonus. Leaves are evaluated, never played out.
    """

    def __init__(self, sketch: Sketch, evaluate: Evaluation, budget: Budget) -> None:
        self._evaluate, self._budget = evaluate, budget
        self._seat = sketch.board.current_player
        self._root = self._node(Option((), sketch, [0.0] * sketch.board.players))

    def best_turn(self) -> Turn:
        root = self._root
        root.children += map(self._node, islice(root.untried, FIRST_TURNS))
        if root.children[0].option.after.board.is_over:
            self._widen(root, LAST_TURNS)
        else:
            while self._has_time() and not self._is_obvious():
                self._visit(root)
        return self._favourite(root, -EXPLORATION).option.turn

    def _has_time(self) -> bool:
        return self._budget.share_used < TIME_TO_STOP

    def _is_obvious(self) -> bool:
        if len(self._root.children) == 1:
            return True
        if self._budget.share_used < TIME_TO_BE_SURE:
            return False
        *_, second, best = sorted(lead(child.forecast, self._seat) for child in self._root.children)
        return best - second > SURE_LEAD

    def _visit(self, node: _Node) -> None:
        if node.option.after.board.is_over:
            node.visits += 1
            self._budget.spend()
            return
        is_new = not node.children
        first = FIRST_TURNS if node is self._root else FIRST_REPLIES
        if not self._widen(node, first + int(WIDENING * sqrt(node.visits))):
            return
        node.visits += 1
        if not is_new:
            self._visit(self._favourite(node, EXPLORATION * sqrt(sqrt(node.visits))))
        doubt, best = DOUBT / sqrt(node.visits), self._favourite(node, 0)
        pairs = zip(node.option.forecast, best.forecast, strict=True)
        node.forecast = [found + doubt * (own - found) for own, found in pairs]

    def _favourite(self, node: _Node, exploration: float) -> _Node:
        """The mover's best child, with a bonus for being little visited."""
        seat = node.option.after.board.current_player
        return max(
            node.children, key=lambda child: lead(child.forecast, seat) + exploration / sqrt(1 + child.visits)
        )

    def _widen(self, node: _Node, children: int) -> bool:
        """Gives the node that many children. False if time ran out first."""
        for option in islice(node.untried, max(0, children - len(node.children))):
            node.children.append(self._node(option))
            if not self._has_time():
                return False
        return True

    def _node(self, option: Option) -> _Node:
        self._budget.spend()
        return _Node(option, option.forecast, options(option.after, self._evaluate))
