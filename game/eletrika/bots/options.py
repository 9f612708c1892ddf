"""Whole turns, each with what an evaluator expects of the board that it leaves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from math import fsum, inf
from typing import NamedTuple

from game.core.chance import Chance
from game.eletrika.actions import END, Abandon, Build, PlaceTile, Score
from game.eletrika.board.board import Board, Main
from game.eletrika.bots.evaluator import Evaluator
from game.eletrika.bots.features import Encoding
from game.eletrika.bots.hands import Hand
from game.eletrika.bots.ideas import Ideas
from game.eletrika.bots.laying import abandonments
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.grid import Cell
from game.eletrika.rules import legal

Forecast = Sequence[float]  # final scores, by seat

SETS_TRIED = 2
BY_CELL = 0.5  # noise among the ideas of one sort, as a share of that among sorts
SAME_SORT_AGAIN = 0.15  # usual MW off an idea's promise for each like it that came before


class Ending(NamedTuple):
    """A way to score, or not to, after a main action."""

    scorings: Turn
    gained: int
    hands: Sequence[Hand]
    bonus: tuple[str, ...]


@dataclass(slots=True)
class Option:
    turn: Turn
    forecast: Forecast
    gained: int  # by scoring in this turn
    rows: bytes  # for the evaluator; none at the end of the game
    before: Sketch
    unscored: Encoding  # of the board that it would leave if it scored nothing

    def encoding(self) -> Encoding:
        """Of the board that it leaves. Most options are never followed up, so it is only made now."""
        is_scored = any(isinstance(action, Score) for action in self.turn)
        return Encoding(self.before.after(self.turn)) if is_scored else self.unscored


class Judge(NamedTuple):
    """An evaluator, and what a player wants."""

    evaluator: Evaluator
    envy: float = 0.9  # a rival's MW against one's own: at 1, nobody would start a line that all can use
    haste: float = 0.0  # how much more a MW is worth for being scored in this very turn
    urge: float = 0.0  # usual MW off every seat's forecast for each build that the first line lacks
    minds_forests: bool = True  # in choosing and turning a tile

    def lead(self, scores: Forecast, seat: int) -> float:
        """The seat's lead over its rivals, of whom the best counts for most."""
        if len(scores) == 2:
            return scores[seat] - self.envy * scores[1 - seat]
        rivals = [*scores[:seat], *scores[seat + 1 :]]
        return scores[seat] - self.envy * (max(rivals) + fsum(rivals) / len(rivals)) / 2

    def worth(self, option: Option) -> float:
        return self.lead(option.forecast, option.before.board.current_player) + self.haste * option.gained

    def options(self, sketch: Sketch, ideas: Iterable[Turn]) -> list[Option]:
        """For each idea, the best way to finish the turn."""
        return [ways[0] for ways in self.ways(sketch, ideas)]

    def ways(self, sketch: Sketch, ideas: Iterable[Turn]) -> list[list[Option]]:
        """For each idea, the ways to finish the turn, best first. Scoring never loses by coming last."""
        board, seat = sketch.board, sketch.board.current_player
        by_idea, unfinished = [], []
        for idea in ideas:
            after = sketch.after((*idea, END))
            encoding, ways = Encoding(after), []
            abandons = board.main is Main.ABANDON or (idea and isinstance(idea[0], Abandon))
            left = 0 if abandons or board.in_setup else _sets_left(board, idea)
            start = Ending((), 0, after.hands(), after.board.bonus)
            for scorings, gained, hands, _ in (*_endings(after, seat, start, left), start):
                scores = standings(after.board)
                scores[seat] += gained
                rows = b"" if after.board.is_over else encoding.rows(hands)
                ways.append(Option((*idea, *scorings, END), scores, gained, rows, sketch, encoding))
            by_idea.append(ways)
            unfinished += [] if after.board.is_over else ways
        if unfinished:
            gains = self.evaluator.gains(b"".join([option.rows for option in unfinished]), board.players)
            for option, to_come in zip(unfinished, gains, strict=True):
                if self.urge:
                    to_come = [
                        gain - self.urge * option.unscored.openings.features.line_gap for gain in to_come
                    ]
                option.forecast = with_gains(option.forecast, to_come, sketch.context.book.unit)
        return [sorted(ways, key=self.worth, reverse=True) if ways[1:] else ways for ways in by_idea]

    def forecast(self, sketch: Sketch) -> Forecast:
        """Of a board between two turns."""
        if sketch.board.is_over:
            return standings(sketch.board)
        (gains,) = self.evaluator.gains(Encoding(sketch).rows(sketch.hands()), sketch.board.players)
        return with_gains(standings(sketch.board), gains, sketch.context.book.unit)

    def ideas(self, encoding: Encoding, noise: float = 0, chance: Chance | None = None) -> Iterator[Turn]:
        """Ways to go on, likeliest first: each is a main action with its bonus, or what is left of one."""
        sketch, board, found = encoding.sketch, encoding.sketch.board, list[Turn]()
        if board.main is None and not board.in_setup:
            found = [] if encoding.openings.spaces else [*_last_resort(sketch)]
            yield from found
            ideas = Ideas(encoding, self.minds_forests)
            promises = self.evaluator.promise(ideas.rows)
            del ideas.rows  # a search keeps thousands of these walks waiting
            for number in ranked(ideas, _blurred(ideas, promises, noise, chance) if chance else promises):
                if (turn := ideas.turn(number)) and turn not in found[:1]:
                    found.append(turn)
                    yield turn
        if not found:
            yield from _plain_ideas(sketch)


def _sets_left(board: Board, idea: Turn) -> int:
    return board.rules.sets_per_turn - board.sets_scored - bool(idea and isinstance(idea[0], Score))


def standings(board: Board) -> list[float]:
    """The scores. At the end, a fraction of a MW stands for the tie-break."""
    if not board.is_over:
        return [*map(sum, board.gains)]
    most = 4 * board.rules.pawns
    return [
        sum(gains) + (board.rules.pawns - held) / most
        for gains, held in zip(board.gains, board.pawns, strict=True)
    ]


def with_gains(scores: Forecast, gains: Sequence[float], unit: float) -> Forecast:
    return [score + unit * gain for score, gain in zip(scores, gains, strict=True)]


def ranked(ideas: Ideas, promises: Sequence[float]) -> Iterator[int]:
    """The ideas by their promise, with some variety: if one fails, so will those like it."""
    waiting: list[tuple[float, int]] = []
    repeats: dict[int, float] = {}
    for number in sorted(range(len(promises)), key=promises.__getitem__, reverse=True):
        while waiting and -waiting[0][0] >= promises[number]:
            yield heappop(waiting)[1]
        penalty = repeats.get(ideas.sorts[number], 0)
        repeats[ideas.sorts[number]] = penalty + SAME_SORT_AGAIN
        heappush(waiting, (penalty - promises[number], number))
    yield from (number for _, number in sorted(waiting))


def _blurred(ideas: Ideas, promises: Sequence[float], noise: float, chance: Chance) -> list[float]:
    """Promises as a weaker player sees them: too high, but never for idling or for anything absurd.

    Noise is by sort, or the commonest sort would always win.
    """
    best = max(promises, default=0)
    errors = {sort: noise * chance.fraction() for sort in dict.fromkeys(ideas.sorts)}
    return [
        -inf
        if promise < best and ideas.needs_reason(sort)
        else promise + errors[sort] + BY_CELL * noise * chance.fraction()
        for promise, sort in zip(promises, ideas.sorts, strict=True)
    ]


def _endings(sketch: Sketch, seat: int, start: Ending, left: int) -> Iterator[Ending]:
    """The best few sets, each alone and with the best of what it leaves, while the rules allow more."""
    for worth, cells in start.hands[seat].best_sets(SETS_TRIED) if left > 0 else ():
        ending = _scored(sketch, seat, start, worth, cells)
        if left > 1:
            last, more = ending, left - 1
            while more and (best := last.hands[seat].best_sets(1)):
                last, more = _scored(sketch, seat, last, *best[0]), more - 1
            if last is not ending:
                yield last
        yield ending


def _scored(sketch: Sketch, seat: int, before: Ending, worth: int, cells: tuple[Cell, ...]) -> Ending:
    bonus, holdings = before.bonus, [hand.holdings for hand in before.hands]
    if any(held.kind == bonus[0] and held.cell in cells for held in holdings[seat]):
        bonus = bonus[1:] + bonus[:1]
    holdings[seat] = tuple([held for held in holdings[seat] if held.cell not in cells])
    hands = [sketch.context.hand(each, bonus[0]) for each in holdings]
    return Ending((*before.scorings, Score(cells)), before.gained + worth, hands, bonus)


def _last_resort(sketch: Sketch) -> Iterator[Turn]:
    """With no tile left, any build allows a set that abandoning would not. So does a pass after the set."""
    board = sketch.board
    if builds := [action for action in legal.main_actions(board) if isinstance(action, Build)]:
        yield (min(builds, key=lambda build: build.cell in board.markers),)
    elif board.sets_scored < board.rules.sets_per_turn:
        yield from ((Score(cells),) for _, cells in sketch.hands()[board.current_player].best_sets(1))


def _plain_ideas(sketch: Sketch) -> Iterator[Turn]:
    """In the set-up, in the middle of a turn, or when nothing looks of any use."""
    board, grid = sketch.board, sketch.context.grid
    if board.main is Main.ABANDON:
        for cells in abandonments(board, sketch.hands()[board.current_player]):
            yield tuple(map(Abandon, cells))
    actions = legal.main_actions(board) if board.main is None else legal.bonus_actions(board)
    usable = [
        (act,) for act in actions if not isinstance(act, PlaceTile) or grid.bit.get(act.cell, 0) & grid.inner
    ]
    if board.main is not None or not usable:
        yield ()
    yield from usable
