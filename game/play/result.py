"""The end of a match, as plain values."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.words import Phrase


class GameResult(NamedTuple):
    """How a finished game came out."""

    places: Mapping[int, int]  # each seat's, from 0, best first; those that nothing parts share one
    winners: tuple[int, ...]
    verdict: Phrase
    score_parts: tuple[Mapping[str, int], ...]
    scores_by_round: tuple[tuple[int, ...], ...]
    counts: bool  # in the results against bots
