"""What tells two plans of Eletrika apart."""

from collections.abc import Iterator

from game.coach.facts import Fact
from game.coach.pairs import result
from game.eletrika.teaching.reasons import pieces, rivals, scores
from game.eletrika.teaching.reasons.measures import Plans

ALWAYS = result, scores.now, scores.tie_break, rivals.toll, rivals.points, rivals.markers
WITH_TURNS_LEFT = (
    *(scores.ahead, scores.sets, scores.pace),
    *(pieces.power, pieces.forests, pieces.pawns, pieces.building),
    *(rivals.sites, rivals.favours),
)


def facts(pair: Plans) -> Iterator[Fact]:
    for source in (*ALWAYS, *WITH_TURNS_LEFT) if pair.goes_on else ALWAYS:
        yield from source(pair)
