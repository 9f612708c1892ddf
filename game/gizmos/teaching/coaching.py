"""What the coach needs of Gizmos."""

from game.coach.coaching import Coaching, Comparison
from game.gizmos.actions import Action
from game.gizmos.teaching import deeds
from game.gizmos.teaching.tips import tips
from game.gizmos.view import GizmosView


def compare(
    view: GizmosView, plan: tuple[Action, ...], other: tuple[Action, ...], effort: float
) -> Comparison:
    from game.gizmos.teaching import comparison  # it loads NumPy

    return comparison.Comparison(view, plan, other, effort)


COACHING = Coaching(
    deeds=deeds.deeds,
    doing=deeds.doing,
    gist=deeds.gist,
    is_routine=deeds.is_routine,
    is_in_sight=deeds.is_in_sight,
    obvious=deeds.obvious,
    compare=compare,
    tips=tips,
    holds_secrets=deeds.holds_secrets,
)
