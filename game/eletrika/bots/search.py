"""A best-first search of whole turns, in which every player makes the most of their own lead."""

from collections.abc import Iterator
from itertools import islice
from math import sqrt

from game.bots.budget import Budget
from game.eletrika.bots.options import Evaluation, Forecast, Option, lead, options
from game.eletrika.bots.sketch import Sketch, Turn

FIRST_TURNS = 14  # looked at before any reply
FIRST_REPLIES = 6
WIDENING = 2.0  # how fast a table that is often visited gets more options
CURIOSITY = 1.0  # MW
TRUST = 0.75  # in the best reply found, against the evaluation of the table before it


class _Node:
    def __init__(self, option: Option, first_options: int) -> None:
        self.option, self.first_options = option, first_options
        self.forecast: Forecast = option.forecast
        self.visits = 0
        self.children: list[_Node] = []
        self.untried: Iterator[Option] | None = None


class Search:
    def __init__(self, sketch: Sketch, evaluate: Evaluation, budget: Budget) -> None:
        self._evaluate, self._budget = evaluate, budget
        self._root = _Node(Option((), sketch, [0.0] * sketch.table.players), FIRST_TURNS)

    def best_turn(self) -> Turn:
        root, seat = self._root, self._root.option.after.table.current_player
        self._visit(root)
        while len(root.children) > 1 and self._budget.share_used < 1:
            self._visit(root)
        return max(
            root.children, key=lambda child: lead(child.forecast, seat) - CURIOSITY / sqrt(1 + child.visits)
        ).option.turn

    def _visit(self, node: _Node) -> None:
        table = node.option.after.table
        node.visits += 1
        if table.is_over:
            self._budget.spend()
            return
        seat = table.current_player
        if not self._widen(node):
            reach = CURIOSITY * sqrt(sqrt(node.visits))
            self._visit(
                max(
                    node.children,
                    key=lambda child: lead(child.forecast, seat) + reach / sqrt(1 + child.visits),
                )
            )
        best = max(node.children, key=lambda child: lead(child.forecast, seat))
        trust = 1 - (1 - TRUST) / sqrt(node.visits)
        node.forecast = [
            own + trust * (found - own)
            for own, found in zip(node.option.forecast, best.forecast, strict=True)
        ]

    def _widen(self, node: _Node) -> bool:
        if node.untried is None:
            node.untried = options(node.option.after, self._evaluate)
        had = len(node.children)
        wanted = node.first_options + int(WIDENING * sqrt(node.visits - 1))
        for option in islice(node.untried, max(0, wanted - had)):
            node.children.append(_Node(option, FIRST_REPLIES))
            self._budget.spend()
        return had == 0
