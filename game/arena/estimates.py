"""What can be told from a run of wins and losses."""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import TypeVar

T = TypeVar("T", bound=Hashable)

Z_95 = 1.96
MEAN_RATING = 1500
ELO_SCALE = 400  # points for odds of ten to one
MOST_FITTING_STEPS = 100_000  # a long chain of one-sided matches settles slowly


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval of a win rate. Unlike the usual one, it holds for a bot that wins always or never."""
    if not games:
        return 0.0, 1.0
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    weight = games + Z_95**2
    return max(0.0, (centre - spread) / weight), min(1.0, (centre + spread) / weight)


def ratings(entrants: int, places: Sequence[Sequence[int]]) -> list[float]:
    """Elo ratings, from each game's places by entrant. A game is a duel between each pair."""
    duels = {
        (one, other): (sum(_duel_won(game[one], game[other]) for game in places), len(places))
        for one, other in combinations(range(entrants), 2)
    }
    elo = bradley_terry(duels)
    return [MEAN_RATING + elo[entrant] - fmean(elo.values()) for entrant in range(entrants)]


def bradley_terry(duels: Mapping[tuple[T, T], tuple[float, int]]) -> dict[T, float]:
    """Strengths on the Elo scale, from the first's wins and the games of each pair that has met.

    Only their differences mean anything. Each pair also gets one imagined draw, which keeps the
    strength of a bot that always wins finite.
    """
    points: dict[T, float] = defaultdict(float)
    met: dict[T, list[tuple[T, int]]] = defaultdict(list)
    for (one, other), (wins, games) in duels.items():
        for player, rival, won in ((one, other, wins), (other, one, games - wins)):
            points[player] += won + 0.5
            met[player].append((rival, games + 1))
    strength = dict.fromkeys(points, 1.0)
    for _ in range(MOST_FITTING_STEPS):  # Zermelo's iteration
        before = strength.copy()
        for player, rivals in met.items():
            exposure = sum(games / (strength[player] + strength[rival]) for rival, games in rivals)
            strength[player] = points[player] / exposure
        if all(math.isclose(strength[player], before[player]) for player in met):
            break
    return {player: ELO_SCALE * math.log10(strength[player]) for player in met}


def _duel_won(place: int, rivals_place: int) -> float:
    return 0.5 if place == rivals_place else float(place < rivals_place)
