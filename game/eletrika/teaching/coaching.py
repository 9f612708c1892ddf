"""What the coach needs of Eletrika."""

from game.coach.coaching import Coaching, Comparison
from game.eletrika.actions import Action
from game.eletrika.teaching import deeds
from game.eletrika.teaching.tips import tips
from game.eletrika.view import EletrikaView


def compare(
    view: EletrikaView, plan: tuple[Action, ...], other: tuple[Action, ...], effort: float
) -> Comparison:
    from game.eletrika.teaching import comparison  # it loads NumPy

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
    price=deeds.price,
)
