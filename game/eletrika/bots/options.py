"""Whole turns, each with what an evaluation expects of the board that it leaves."""

from collections.abc import Callable, Iterator, Sequence
from math import fsum
from typing import NamedTuple

from game.eletrika.actions import END, Build, Score
from game.eletrika.board.board import Main
from game.eletrika.bots.features import Features, features_of
from game.eletrika.bots.ideas import ideas
from game.eletrika.bots.sets import best_sets
from game.eletrika.bots.sketch import Sketch, Turn
from game.eletrika.rules.legal import main_actions

Evaluation = Callable[[Features], float]  # the MW that a seat has yet to gain
Forecast = Sequence[float]  # final scores, by seat

TIE_BREAK = 0.02  # MW for a pawn on the map at the end
SETS_TRIED = 2
ENVY = 0.85  # a rival's MW against one's own: at 1, nobody would start a line that all can use


class Option(NamedTuple):
    turn: Turn
    after: Sketch
    forecast: Forecast


def forecast(sketch: Sketch, evaluate: Evaluation) -> Forecast:
    board = sketch.board
    return [
        sum(board.gains[seat])
        + (evaluate(features) if features.turns_left else TIE_BREAK * board.pawns_on_map(seat))
        for seat, features in enumerate(features_of(sketch))
    ]


def lead(scores: Forecast, seat: int) -> float:
    """The seat's lead over its rivals, of whom the best counts for most."""
    if len(scores) == 2:
        return scores[seat] - ENVY * scores[1 - seat]
    rivals = [*scores[:seat], *scores[seat + 1 :]]
    return scores[seat] - ENVY * (max(rivals) + fsum(rivals) / len(rivals)) / 2


def options(sketch: Sketch, evaluate: Evaluation) -> Iterator[Option]:
    """The turns worth a look, likeliest first, and each worked out only when it is asked for."""
    yield from _last_resort(sketch, evaluate)
    yield from usual_options(sketch, evaluate)


def usual_options(sketch: Sketch, evaluate: Evaluation) -> Iterator[Option]:
    """For each idea, the best way to finish the turn. Scoring never loses by coming last."""
    seat = sketch.board.current_player
    for idea in ideas(sketch):
        acted = sketch.after(idea)
        found = []
        for scorings in _scorings(acted, SETS_TRIED):
            after = acted.after((*scorings, END))
            found.append(Option((*idea, *scorings, END), after, forecast(after, evaluate)))
        yield max(found, key=lambda option: lead(option.forecast, seat))


def _last_resort(sketch: Sketch, evaluate: Evaluation) -> Iterator[Option]:
    """A turn for when no tile is left: any build, or a pass, allows a set that abandoning would not."""
    board = sketch.board
    if board.main is not None or board.playable_tiles:
        return
    builds = [action for action in main_actions(board) if isinstance(action, Build)]
    idea = sorted(builds, key=lambda build: build.cell in board.markers)[:1]
    acted = sketch.after(idea)
    if scorings := next(_scorings(acted, 1)):
        after = acted.after((*scorings, END))
        yield Option((*idea, *scorings, END), after, forecast(after, evaluate))


def _scorings(sketch: Sketch, tried: int) -> Iterator[Turn]:
    """The best few sets, and none, since a set may be worth more later."""
    board = sketch.board
    if board.main is not Main.ABANDON and not board.in_setup and sketch.survey.networks:
        left = board.rules.sets_per_turn - board.sets_scored
        sets = best_sets(board, sketch.holdings()[board.current_player]) if left else []
        for _, cells in sets[:tried]:
            score = Score(tuple(cells))
            for more in _scorings(sketch.after([score]), 1) if left > 1 else [()]:
                yield score, *more
    yield ()
