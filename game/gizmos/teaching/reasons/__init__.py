"""What tells two plans of Gizmos apart. A fact names only cards that the mover can see."""

from collections.abc import Iterator

from game.coach.facts import Fact
from game.coach.pairs import result
from game.gizmos.teaching.reasons import ahead, gizmo, now, rivals
from game.gizmos.teaching.reasons.measures import Plans

ALWAYS = (
    result,
    now.unused,
    now.points,
    now.research,
    rivals.last_round,
    rivals.cards,
    rivals.spheres,
    rivals.points,
)
WITH_TURNS_LEFT = (
    now.spheres,
    now.payment,
    ahead.reach,
    ahead.filing,
    ahead.colours,
    ahead.means,
    ahead.room,
    gizmo.engine,
    gizmo.sparks,
    ahead.limits,
    ahead.growth,
)


def facts(pair: Plans) -> Iterator[Fact]:
    for source in (*ALWAYS, *WITH_TURNS_LEFT) if pair.goes_on else ALWAYS:
        yield from source(pair)
