"""A rating with its uncertainty, on the ladder's Elo scale: openskill's Plackett-Luce model."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import log, sqrt
from typing import Any, NamedTuple

from game.bots import OPPONENTS, USUAL_RIVAL
from game.bots.ratings import rating_of

ELO = 400 / log(10)  # points that multiply the odds by e
DRIFT = 18  # by which a player may have changed, at each game
NARROWING = 1.4  # of the doubt, at each game; with the usual damping it would stay wide for a hundred
MEASURED = 20  # the uncertainty of a bot or a puzzle


class Skill(NamedTuple):
    rating: float
    doubt: float = MEASURED  # a standard deviation


NEWCOMER = Skill(1200, 1000)  # wide enough to reach the top of a ladder in twenty games


@cache
def _model() -> Any:
    from openskill.models import PlackettLuce

    return PlackettLuce(beta=ELO / sqrt(2), tau=DRIFT, gamma=lambda *_: NARROWING)


def after(skill: Skill, place: int, rivals: Sequence[tuple[float, int]]) -> Skill:
    """Each rival is a rating and a place, from 0. Theirs are anchored, and never move."""
    model = _model()
    teams = [[model.rating(*each)] for each in (skill, *(Skill(rating) for rating, _ in rivals))]
    (own,), *_ = model.rate(teams, ranks=[place, *(theirs for _, theirs in rivals)])
    return Skill(own.mu, own.sigma)


def closest_rival(game: str, skill: Skill, beaten: Iterable[str]) -> str | None:
    """At most a step above the best that was beaten, since a young rating leaps."""
    highest = max([OPPONENTS.index(USUAL_RIVAL), *(OPPONENTS.index(level) + 1 for level in beaten)])
    ratings = ((level, rating_of(game, level)) for level in OPPONENTS[: highest + 1])
    gaps = {level: abs(found.rating - skill.rating) for level, found in ratings if found}
    return min(gaps, key=gaps.__getitem__, default=None)
