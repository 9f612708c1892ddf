"""From a forecast of the scores to each seat's chance of winning and expected lead.

The numbers were fitted to self-play; `benchmarks.eletrika_odds` checks them.
"""

from collections.abc import Sequence
from math import fsum, sqrt

import numpy as np

from game.bots.lines import Outlook
from game.bots.network import chance_of
from game.eletrika.board.board import Board
from game.eletrika.bots.features import turns_left
from game.eletrika.bots.sets import book_of

# Doubt is the square of a logistic's scale, in usual MW.
DOUBT_AT_THE_END, DOUBT_A_ROUND = 0.05, 0.8
DOUBT_HALVED_AFTER = 12  # rounds; what one adds falls with those before it
FADING = 0.04  # a round's wear on a lead over several rivals, which a forecast overrates
TIE_BONUS = 0.693  # ln 2: the better of two equals is ahead of each by so many scales


def odds(forecast: Sequence[float], board: Board, turns_seen: int = 0) -> Outlook:
    """A softmax of the scores, which sharpens as the turns run out."""
    seats = range(board.players)
    rounds = (sum(turns_left(board, seat) for seat in seats) - turns_seen) / board.players
    doubt = DOUBT_AT_THE_END + DOUBT_A_ROUND * rounds / (1 + rounds / DOUBT_HALVED_AFTER)
    scale, wear = book_of(board).unit * sqrt(doubt), 1 + FADING * rounds * (board.players > 2)
    scores = [(score - max(forecast)) / wear for score in forecast]
    weights = [chance / (1 - chance) for chance in chance_of(np.array(scores) / scale).tolist()]
    return Outlook(tuple(weight / fsum(weights) for weight in weights), leads_of(scores, scale))


def leads_of(scores: Sequence[float], scale: float = 0) -> tuple[float, ...]:
    """Over whichever rival turns out best, who on average beats the best forecast if there is any doubt."""
    found, blur = [], 2 * TIE_BONUS * scale
    for seat, own in enumerate(scores):
        best, *others = sorted([*scores[:seat], *scores[seat + 1 :]])
        for other in others:
            best = (best + other + sqrt((best - other) * (best - other) + blur * blur)) / 2
        found.append(float(own - best))
    return tuple(found)
