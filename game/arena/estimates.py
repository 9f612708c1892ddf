"""What can be told from a run of wins and losses."""

import math
from collections.abc import Sequence
from statistics import fmean

Z_95 = 1.96
MEAN_RATING = 1500
ELO_SCALE = 400  # points for odds of ten to one
FITTING_STEPS = 2000


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """Unlike the usual interval, it stays honest for a bot that wins always or never."""
    if not games:
        return 0.0, 1.0
    centre = wins + Z_95**2 / 2
    spread = Z_95 * math.sqrt(wins * (games - wins) / games + Z_95**2 / 4)
    weight = games + Z_95**2
    return max(0.0, (centre - spread) / weight), min(1.0, (centre + spread) / weight)


def ratings(entrants: int, places: Sequence[Sequence[int]]) -> list[float]:
    """Bradley-Terry strengths on the Elo scale, from each game's places by entrant.

    A game is a duel between each pair. Each pair also gets one imagined draw, which keeps the
    rating of a bot that always wins finite.
    """
    everyone, duels = range(entrants), len(places) + 1
    points = [(entrants - 1) / 2 + sum(_duels_won(game, one) for game in places) for one in everyone]
    strengths = [1.0] * entrants
    for _ in range(FITTING_STEPS):  # Zermelo's iteration
        for one in everyone:
            rivals = strengths[:one] + strengths[one + 1 :]
            strengths[one] = points[one] / sum(duels / (strengths[one] + rival) for rival in rivals)
    levels = [ELO_SCALE * math.log10(strength) for strength in strengths]
    return [MEAN_RATING + level - fmean(levels) for level in levels]


def _duels_won(places: Sequence[int], entrant: int) -> float:
    place = places[entrant]
    return sum(other > place for other in places) + (places.count(place) - 1) / 2
