"""From the chance of winning that a move lost, to its grade and to accuracy."""

from math import exp
from typing import Literal, get_args

from game.bots.lines import Line

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]

METHOD = 2  # raise it whenever grades or reasons change: that voids kept reviews and measured figures
GRADES: tuple[Grade, ...] = get_args(Grade)
LEAST_LOSS: dict[Grade, float] = {"blunder": 0.15, "mistake": 0.10, "inaccuracy": 0.05, "good": 0.005}
CLOSE_LOSS, CLOSE_LEAD = 0.025, 1.5  # within both, neither of two moves is called the better
LEAST_OPENNESS = 0.1  # nearer to a decided game, the chances are too rough to magnify further
ACCURACY_SCALE = 0.15  # the loss in an even game that leaves 1/e of a turn's accuracy


def grade_of(loss: float) -> Grade:
    return next((grade for grade, least in LEAST_LOSS.items() if loss >= least), "best")


def are_close(better: Line, other: Line) -> bool:
    return better.win - other.win < CLOSE_LOSS and better.lead - other.lead < CLOSE_LEAD


def in_an_even_game(loss: float, best_win: float) -> float:
    """What the same slip would lose at even chances. A game all but decided has little to lose."""
    chance = best_win - loss / 2
    return loss / max(LEAST_OPENNESS, 4 * chance * (1 - chance))


def accuracy_of(loss: float, best_win: float) -> float:
    """A turn's accuracy, from 0 to 100."""
    return 100 * exp(-in_an_even_game(loss, best_win) / ACCURACY_SCALE)
