"""A best-first search of whole turns, in which every player makes the most of their own lead."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from math import sqrt

from game.bots.budget import Budget
from game.eletrika.bots.features import Encoding
from game.eletrika.bots.options import Forecast, Judge, Option
from game.eletrika.bots.sketch import Turn

FIRST_TURNS = 7  # ideas tried before any reply
FIRST_REPLIES = 2
WIDENING = 1.5  # how fast a node that is often visited gets more options
EXPLORATION = 1.0  # usual MW
DOUBT = 0.35  # the weight of a node's own evaluation against its best reply's, which fades with visits
CLOSE_ENDING = 1.0  # usual MW; at the root, a second way to score that is this close is searched too
FAIR_SHARE = 0.6  # of the favourite's visits, for a turn that was asked about
CROWD = 12  # standing structures that make an option cost twice the work
HASTE_IN_SEARCH = 0.3  # as a share of the judge's, so that it hardly does more than break ties
TIME_TO_STOP = 0.96  # the rest is for the turn's other actions


@dataclass(slots=True, eq=False)
class Node:
    """A turn, and the board that it leaves."""

    turn: Turn
    first_sight: Forecast
    make_encoding: Callable[[], Encoding]
    is_over: bool
    gained: int = 0  # by scoring in the turn
    forecast: Forecast = field(init=False)
    visits: int = 0
    children: list["Node"] = field(default_factory=list)
    tried: int = 0
    opened: tuple[Encoding, Iterator[Turn]] | None = None

    def __post_init__(self) -> None:
        self.forecast = self.first_sight

    @property
    def mover(self) -> int:
        """Who replies. Only a node with children knows."""
        assert self.opened
        return self.opened[0].sketch.board.current_player


class Search:
    """Max-n search with progressive widening: a node gets more options the more it is visited.

    As in UCT, a child that has had few visits gets a bonus. Leaves are evaluated, never played out.
    The turns in `asked` are searched nearly as deeply as the best. `is_wanted` vets the root's others.
    """

    def __init__(
        self,
        encoding: Encoding,
        judge: Judge,
        budget: Budget,
        asked: Sequence[Node] = (),
        is_wanted: Callable[[Turn], bool] = bool,
    ) -> None:
        self._judge, self._budget, self._asked, self._is_wanted = judge, budget, asked, is_wanted
        self._unit = encoding.sketch.context.book.unit
        self._cost = 1 + len(encoding.sketch.standing) // CROWD
        self.root = Node(
            (), [0.0] * encoding.sketch.board.players, lambda: encoding, False, children=[*asked]
        )
        self._widen(self.root, FIRST_TURNS)

    def run(self, share: float = 1) -> None:
        """Searches on, until that share of the budget is used."""
        while self._budget.share_used < share * TIME_TO_STOP:
            self._visit(self.root)

    def ranking(self) -> list[Node]:
        """The root's turns, best first. One that has had few visits is doubted."""
        merit, haste = self._merit(self.root, -EXPLORATION), self._judge.haste * HASTE_IN_SEARCH
        return sorted(self.root.children, key=lambda node: merit(node) + haste * node.gained, reverse=True)

    def margin(self) -> float:
        """By how many usual MW the best turn beats the second."""
        merits = sorted(map(self._merit(self.root, 0), self.root.children))
        return (merits[-1] - merits[-2]) / self._unit if len(merits) > 1 else float("inf")

    def sequel(self, node: Node) -> Iterator[tuple[int, Turn]]:
        """The principal variation: each seat that moves after the node, and its turn."""
        while node.children:
            seat, node = node.mover, max(node.children, key=self._merit(node, -EXPLORATION))
            yield seat, node.turn

    def _visit(self, node: Node) -> None:
        if node.is_over:
            node.visits += 1
            self._budget.spend()
            return
        is_new, is_root = not node.children, node is self.root
        self._widen(node, (FIRST_TURNS if is_root else FIRST_REPLIES) + int(WIDENING * sqrt(node.visits)))
        node.visits += 1
        if not is_new:
            child = max(node.children, key=self._merit(node, EXPLORATION * sqrt(sqrt(node.visits))))
            if is_root:
                child = next((each for each in self._asked if each.visits < FAIR_SHARE * child.visits), child)
            self._visit(child)
        doubt, best = DOUBT / sqrt(node.visits), max(node.children, key=self._merit(node, 0))
        pairs = zip(node.first_sight, best.forecast, strict=True)
        node.forecast = [found + doubt * (own - found) for own, found in pairs]

    def _merit(self, node: Node, exploration: float) -> Callable[[Node], float]:
        """A child's worth to the mover, with a bonus for being little visited."""
        seat, lead, bonus = node.mover, self._judge.lead, exploration * self._unit
        return lambda child: lead(child.forecast, seat) + bonus / sqrt(1 + child.visits)

    def _widen(self, node: Node, tried: int) -> None:
        if node.tried >= tried:
            return
        if node.opened is None:
            encoding = node.make_encoding()
            node.opened = encoding, self._judge.ideas(encoding)
            self._budget.spend(self._cost)
        encoding, ideas = node.opened
        for ways in self._judge.ways(encoding.sketch, islice(ideas, tried - node.tried)):
            node.children += map(node_of, self._at_root(ways) if node is self.root else ways[:1])
            self._budget.spend(self._cost)
        node.tried = tried

    def _at_root(self, ways: list[Option]) -> list[Option]:
        ways = [way for way in ways if self._is_wanted(way.turn)][:2]
        worths = [*map(self._judge.worth, ways)]
        return ways if ways and worths[0] - worths[-1] < CLOSE_ENDING * self._unit else ways[:1]


def node_of(option: Option) -> Node:
    return Node(
        option.turn, option.forecast, option.encoding, option.unscored.sketch.board.is_over, option.gained
    )
